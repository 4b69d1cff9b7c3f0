// Puts a person's present name in place of the one that was recorded, in whatever holds it: a seat, a result, a
// title or a chat line. Running matches, served history and erasure all go through this.

import type { Cup } from '../cup/record.ts';
import { titleFor } from '../protocol/given-names.ts';
import type { Result, Table } from '../protocol/view.ts';

/** What has become of one person. It is plain data, so that it can be sent to a worker. */
export interface Rename {
  readonly person: string;
  readonly name: string;
  /** The id that they have from now on, after a merge or an erasure. */
  readonly into?: string;
  /** Names that they went by. The first release's replays know a player by nothing else. */
  readonly from?: readonly string[];
  /** Those names must not be seen, so they are also replaced within titles that others typed. */
  readonly hidesFormer?: boolean;
  /** A title that they typed is replaced. */
  readonly silenced?: boolean;
  /** Their chat lines go, and their former names are replaced within those of others. */
  readonly erased?: boolean;
}

export interface Named {
  readonly name: string;
  readonly person?: string | null;
  readonly bot?: boolean;
}

export interface Titled {
  readonly title: string;
  /** Absent for a title of Sala's own. One that was not `typed` is made from that person's name. */
  readonly titledBy?: { readonly person: string | null; readonly typed: boolean };
}

/** Scripts without letter case may write no space between words. */
const WORD = '[\\p{LC}\\p{N}\\p{M}]';

export class Renaming {
  readonly #renames: readonly Rename[];
  readonly #lookUp: (person: string) => Rename | undefined;

  /** `lookUp` is for anyone whom `renames` lacks. */
  constructor(renames: readonly Rename[], lookUp = (_person: string): Rename | undefined => undefined) {
    this.#renames = renames;
    this.#lookUp = lookUp;
  }

  /** The same object, if nothing changes. */
  entry<T extends Named>(entry: T): T {
    const { person, name, bot } = entry;
    const unlinked = person === undefined && bot === false;
    const rename = unlinked ? this.#renames.find(({ from }) => from?.includes(name)) : this.#of(person);
    if (!rename || (rename.name === name && !rename.into)) return entry;
    return { ...entry, name: rename.name, person: rename.into ?? rename.person };
  }

  idOf(person: string): string {
    return this.#of(person)?.into ?? person;
  }

  title<T extends Titled>(titled: T): T {
    const { title, titledBy } = titled;
    if (!titledBy) return titled;
    const author = this.#of(titledBy.person);
    const typed = titledBy.typed && !author?.silenced;
    return {
      ...titled,
      title: author && !typed ? titleFor(author.name) : this.#withoutFormer(title, 'hidesFormer'),
      titledBy: { person: author?.into ?? titledBy.person, typed },
    };
  }

  result(result: Result): Result {
    return { ...result, ranking: result.ranking.map((line) => this.entry(line)) };
  }

  /** `titledBy` is no part of a table's view. */
  table(table: Table, titledBy: Titled['titledBy']): Table {
    return {
      ...table,
      title: this.title({ title: table.title, titledBy }).title,
      players: table.players.map((player) => this.entry(player)),
      result: table.result && this.result(table.result),
    };
  }

  /** For an erasure. A cup holds ids, and no name but what the host has typed. */
  cup(cup: Cup): Cup {
    const ids = (people: readonly string[]): string[] => people.map((person) => this.idOf(person));
    return {
      ...cup,
      title: this.#withoutFormer(cup.title, 'erased'),
      league: cup.league && this.#withoutFormer(cup.league, 'erased'),
      entrants: cup.entrants.map((entrant) => ({ ...entrant, people: ids(entrant.people) })),
      withdrawn: ids(cup.withdrawn),
      corrections: cup.corrections.map((one) =>
        'person' in one ? { ...one, person: this.idOf(one.person) } : one,
      ),
    };
  }

  chat<T extends Named & { readonly text: string }>(lines: readonly T[]): T[] {
    return lines
      .filter(({ person }) => !this.#of(person)?.erased)
      .map((line) => ({ ...this.entry(line), text: this.#withoutFormer(line.text, 'erased') }));
  }

  #of(person: string | null | undefined): Rename | undefined {
    if (!person) return undefined;
    return this.#renames.find((rename) => rename.person === person) ?? this.#lookUp(person);
  }

  #withoutFormer(text: string, when: 'hidesFormer' | 'erased'): string {
    return this.#renames.reduce((rest, rename) => {
      const { name, from = [] } = rename;
      // The new name is matched too, since it may hold a former one, as "Ana B" holds "Ana".
      return rename[when] && from.length > 0 ? rest.replace(mentionsOf([name, ...from]), () => name) : rest;
    }, text);
  }
}

/** Finds those names where they stand as words of their own, in any letter case. */
export function mentionsOf(names: readonly string[]): RegExp {
  const choices = [...names]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const edge = `(?:(?<!${WORD})|(?!${WORD}))`;
  return new RegExp(`${edge}(?:${choices.join('|')})${edge}`, 'giu');
}
