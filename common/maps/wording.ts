// What the reader says of any game's file, in English. The editor's catalogue has the other languages.

import { phrasebook } from './phrase.ts';

const gameLines = (games: readonly string[]): string =>
  games.map((game): string => `"game: ${game}"`).join(' or ');

/** Text of the file's own comes already in quotes. */
export const WORDING = {
  file_too_large: (mebibytes: number): string => `the file is larger than ${mebibytes} MiB`,
  binary: (): string => 'this is not text: the file is binary, or its encoding is damaged. Save it as UTF-8',
  not_utf8: (): string => 'this character is not UTF-8: save the file as UTF-8',
  empty_file: (): string => 'the file is empty',
  too_many_values: (most: number): string => `the file holds more than ${most} values`,
  too_many_aliases: (most: number): string => `the file uses more than ${most} aliases`,
  too_many_lexemes: (most: number): string =>
    `the file holds more than ${most} words, signs, spaces and line ends`,
  too_deep: (most: number): string => `the file nests deeper than ${most} levels`,
  aliases_too_large: (mebibytes: number): string =>
    `the aliases stand for more than ${mebibytes} MiB of text`,
  more: (): string => 'more follow from here',

  tab_indent: (): string => 'a tab indents this line, and YAML allows only spaces',
  markdown_fence: (): string => 'this line is a Markdown fence, and no part of the map: remove it',
  needs_quotes: (detail: string): string => `${detail}: put it in quotes`,
  bad_structure: (): string =>
    'this is not valid YAML: look for a missing colon, a wrong indent, or a ": " that needs quotes',
  /** The parser's `detail` is in English, so another language goes by its `kind`. */
  bad_yaml: (detail: string, _kind: string): string => `this is not valid YAML: ${detail}`,
  second_document: (): string => 'a second document begins here: keep one map to a file',
  no_anchor: (alias: string): string => `the alias ${alias} has no finished anchor above it`,
  unknown_tag: (tag: string): string => `the tag ${tag} means nothing in a map`,
  key_not_word: (kind: 'list' | 'mapping'): string => `a key must be a word, and this is a ${kind}`,
  key_twice: (key: string, line: number): string => `${key} is given twice, first on line ${line}`,
  bad_merge: (): string => 'only a mapping can be merged with "<<"',

  foreign: (games: readonly string[]): string => `this is not a Sala map, which says ${gameLines(games)}`,
  its_keys: (problem: string, keys: string): string => `${problem}. Its keys are ${keys}`,
  unknown_game: (game: string, games: readonly string[]): string =>
    `there are no maps for the game ${game}: expected ${gameLines(games)}`,
  newer_version: (version: number, newest: number): string =>
    `the map is version ${version}, and this Sala reads up to ${newest}: upgrade Sala`,

  the_map: (): string => 'the map',
  is_collection: (kind: 'list' | 'mapping'): string => `it is a ${kind}`,
  is_empty: (): string => 'it is empty (a # outside quotes begins a comment)',
  is_text: (text: string): string => `it is ${text}`,
  not_mapping: (what: string, keys: readonly string[], found: string): string =>
    `${what} must be a mapping with ${keys.join(' and ')}, but ${found}`,
  not_list: (what: string, found: string): string => `${what} must be a list, but ${found}`,
  not_text: (what: string, found: string): string => `${what} must be text, but ${found}`,
  not_integer: (what: string, min: number, max: number, found: string): string =>
    `${what} must be a whole number from ${min} to ${max}, but ${found}`,
  not_flag: (what: string, found: string): string => `${what} must be true or false, but ${found}`,
  no_space: (key: string): string => `${key} needs a space after its colon`,
  unknown_key: (what: string, key: string, keys: readonly string[]): string =>
    `${what} has the unknown key ${key}: its keys are ${keys.join(', ')}`,
  missing_key: (what: string, key: string): string => `${what} has no "${key}"`,

  name_unprintable: (): string => 'name must be one line, with no control characters',
  name_too_long: (most: number): string => `name is longer than ${most} characters`,
  name_cut: (comment: string): string =>
    `YAML takes ${comment} for a comment: to keep it, put the name in quotes`,
  name_needed: (): string => 'a published map needs a "name"',
};

export const say = phrasebook(WORDING);
