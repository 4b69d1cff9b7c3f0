// Which names count as one: those that differ only in letter case, width, spacing or invisible marks, and those that
// look alike by Unicode's table of confusable characters (UTS #39).

import unhomoglyph from 'unhomoglyph';
import { ANONYMOUS, BOT_NAMES, levelName } from './given-names.ts';
import { BLANKS } from './printable.ts';
import { BOT_LEVELS } from './view.ts';

/** Two names are one if they have a key in common. */
export function nameKeys(name: string): string[] {
  const plain = name
    .replace(BLANKS, ' ')
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  // What looks alike depends on the case, as a Greek Ν is an N but a ν is a v. The cases are compared apart, or
  // Ian would be Lan.
  const cases = [plain, plain.toLowerCase(), plain.toLowerCase().toUpperCase()];
  return cases.map((text, index) => `${index}${unhomoglyph(text.normalize('NFD')).normalize('NFD')}`);
}

const RESERVED = new Set(
  [
    ...BOT_NAMES,
    ...BOT_LEVELS.flatMap((level) => [levelName(level), `Bot de nivel ${level}`]),
    ANONYMOUS,
    'Anónimo',
  ].flatMap(nameKeys),
);

/** Whether it would pass for a built-in bot, or for someone who was erased. */
export function isReserved(name: string): boolean {
  return nameKeys(name).some((key) => RESERVED.has(key));
}

export interface RosterFault {
  readonly code: 'name_reserved' | 'name_taken';
  /** The reserved name, or the two that are one. */
  readonly names: readonly string[];
}

/** The first reason why these cannot all be on a class list. */
export function rosterFault(names: readonly string[]): RosterFault | undefined {
  const seen = new Map<string, string>();
  for (const name of names) {
    if (isReserved(name)) return { code: 'name_reserved', names: [name] };
    const keys = nameKeys(name);
    const [twin] = keys.flatMap((key) => seen.get(key) ?? []);
    if (twin !== undefined) return { code: 'name_taken', names: [twin, name] };
    for (const key of keys) seen.set(key, name);
  }
  return undefined;
}
