// Who takes part: from the words on the command line to named programs and built-in bots.

import { MAX_NAME_LENGTH } from '#common/protocol/limits.ts';
import { isReserved, nameKeys } from '#common/protocol/name-keys.ts';
import { refused } from '#common/protocol/refusals.ts';
import { BOT_LEVELS, type BotLevel } from '#common/protocol/view.ts';
import type { Launch } from '../programs/process-tree.ts';

export interface ProgramEntrant extends Launch {
  readonly name: string;
  /** It takes turns on its standard input and output. Otherwise it connects over MQTT. */
  readonly stdio?: boolean;
  /** The file or folder that is its own, if that is known. */
  readonly home?: string;
  /** Why it cannot be run at all. */
  readonly broken?: string;
  readonly level?: undefined;
}

export type Entrant =
  ProgramEntrant | { readonly name: string; readonly command?: undefined; readonly level: BotLevel };

const NAMED = /^([\p{L}\p{N}][\p{L}\p{M}\p{N}_.-]*)=(.*)$/su;
const SCRIPT = /([\p{L}\p{N}][\p{L}\p{N}_-]*)\.[a-z]{1,5}(?=["']?(\s|$))/u;
const PROGRAM = /([\p{L}\p{N}][\p{L}\p{N}_-]*)["']?(\s|$)/u;
const FOLDER = /([\p{L}\p{N}][\p{L}\p{N}_-]*)[/\\][^\s/\\]+\.[a-z]{1,5}(?=["']?(\s|$))/u;
/** Each could be run by a shell, but is far more likely a slip. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/^(python[\d.]*|py|node|npx|tsx|sh|bash|ruby|java)$/, 'put quotes round each whole command'],
  [/^(?!builtin:)[a-z-]+:\d$/i, 'a built-in bot is written builtin:1'],
  [/^\p{Lu}\p{Ll}+( \p{L}+)+=/u, 'a name has no spaces, so use _ or -'],
];
/** Leaves room for the number that tells two of a name apart. */
const GUESS_LENGTH = MAX_NAME_LENGTH - 4;

/** Those that were `handedIn` are named after their files, and give way to a name that was typed. */
export function readEntrants(words: readonly string[], handedIn: readonly Entrant[] = []): Entrant[] {
  if (words.length + handedIn.length < 2)
    throw refused('bad_option', 'a contest needs two entrants or more. Try adding builtin:1.');
  const typed = words.map((word): { given?: string; entrant: Entrant } => {
    const [, name, rest = word] = NAMED.exec(word) ?? [];
    return { given: name?.normalize(), entrant: entrantOf(rest.trim(), word) };
  });
  const read = [...handedIn.map((entrant) => ({ given: undefined, entrant })), ...typed];

  const taken = new Set<string>();
  const claim = (name: string): boolean => {
    const keys = nameKeys(name);
    if (isReserved(name) || keys.some((key) => taken.has(key))) return false;
    for (const key of keys) taken.add(key);
    return true;
  };
  for (const { given } of read) {
    if (given === undefined) continue;
    if ([...given].length > MAX_NAME_LENGTH) {
      throw refused('bad_option', `the name ${given} is longer than ${MAX_NAME_LENGTH} characters.`);
    }
    if (isReserved(given)) throw refused('bad_option', `${given} is the name of a built-in bot.`);
    if (!claim(given)) throw refused('bad_option', `two entrants are named ${given}.`);
  }
  return read.map(({ given, entrant }) => {
    if (given !== undefined) return { ...entrant, name: given };
    // A class hands in ana/bot.py and bo/bot.py.
    const shared = read.some(
      (other) => !other.given && other.entrant !== entrant && other.entrant.name === entrant.name,
    );
    const folder = shared && !handedIn.includes(entrant) && FOLDER.exec(entrant.command ?? '')?.[1];
    const stem = folder ? shorten(folder) : entrant.name;
    let name = stem;
    for (let count = 2; !claim(name); count++) name = `${shorten(stem)}-${count}`;
    return { ...entrant, name };
  });
}

/** Named after its level, its script or its program. */
function entrantOf(typed: string, word: string): Entrant {
  const text = typed.replace(/^stdio:\s*/, '');
  if (text === '') throw refused('bad_option', `the entrant "${word}" has no command.`);
  const advice = SLIPS.find(([slip]) => slip.test(text))?.[1];
  if (advice) throw refused('bad_option', `"${word}" is no entrant: ${advice}.`);
  if (!/^builtin(:|$)/.test(text)) {
    const guess = SCRIPT.exec(text)?.[1] ?? PROGRAM.exec(text)?.[1] ?? 'bot';
    return { name: shorten(guess), command: text, ...(text !== typed && { stdio: true }) };
  }
  const level = BOT_LEVELS.find((known) => text === `builtin:${known}`);
  if (level) return { name: `builtin-${level}`, level };
  const known = BOT_LEVELS.map((one) => `builtin:${one}`).join(', ');
  throw refused('bad_option', `there is no ${text}. The built-in bots are ${known}.`);
}

function shorten(guess: string): string {
  return [...guess.normalize()].slice(0, GUESS_LENGTH).join('');
}
