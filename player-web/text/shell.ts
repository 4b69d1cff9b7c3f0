// The shell's catalogue.

import type { Refusal } from '#common/protocol/refusals.ts';
import { catalogue } from './catalogue.ts';
import { en, type ShellText } from './en.ts';
import { es } from './es.ts';

export const text = catalogue<ShellText>({ en, es });

/** A refusal's own message is for programmers, and in English, so a player is told by its code. */
export function refusalText({ code }: Refusal): string {
  const lines: Readonly<Record<string, string>> = text().refusals;
  return lines[code] ?? text().refused;
}
