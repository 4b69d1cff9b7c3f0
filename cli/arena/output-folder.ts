// Where a contest's files go, and what they are called. A game's files sort together, in order of play. The folder also
// holds what `--resume` needs: the contest as it was asked for, and a line for each game that has been played.

import { access, appendFile, constants, mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { refused } from '#common/protocol/refusals.ts';
import { REPLAY_ENDING } from '#common/replay/file.ts';
import { causeOf } from '#room/store/data-folder.ts';
import type { GameReport } from './report.ts';
import type { Pairing } from './schedule.ts';

export const PAGE_FILE = 'index.html';
/** Beside the page: its player, and each replay as a script, since a page that is opened from a disk can fetch nothing. */
export const PAGE_FOLDER = 'page';
const JOURNAL_FILE = 'journal.jsonl';
/** A file's name may have 255 bytes. */
const MAX_TITLE_LENGTH = 60;

/** The first line of the journal. Whatever decides the games is in it. */
export interface ContestPlan {
  readonly words: readonly string[];
  readonly flags: object;
  readonly entrants: readonly string[];
}

export class OutputFolder {
  readonly path: string;
  readonly #digits: number;

  constructor(path: string, games: number) {
    this.path = path;
    this.#digits = `${games}`.length;
  }

  /** Begins its journal anew, with the games that count as played. */
  async open(plan: ContestPlan, played: readonly GameReport[]): Promise<void> {
    try {
      await mkdir(join(this.path, PAGE_FOLDER), { recursive: true });
      await access(this.path, constants.W_OK);
      await writeFile(
        this.#inside(`${JOURNAL_FILE}.new`),
        [plan, ...played].map((line) => `${JSON.stringify(line)}\n`),
      );
      await rename(this.#inside(`${JOURNAL_FILE}.new`), this.#inside(JOURNAL_FILE));
    } catch (error) {
      throw refused(
        'bad_option',
        `the folder "${this.path}" cannot be used: ${causeOf(error)}. Choose another with --out.`,
      );
    }
  }

  replayOf(pairing: Pairing): string {
    return this.#fileOf(pairing, pairing.sides.map(({ name }) => name).join('-vs-'), REPLAY_ENDING);
  }

  logOf(pairing: Pairing, name: string): string {
    return this.#fileOf(pairing, name, '.log');
  }

  async saveReplay(pairing: Pairing, replay: Uint8Array): Promise<void> {
    const script = `salaReplay("${Buffer.from(replay).toString('base64')}");\n`;
    await Promise.all([
      writeFile(this.replayOf(pairing), replay),
      this.save(join(PAGE_FOLDER, `${pairing.number}.js`), script),
    ]);
  }

  journal(game: GameReport): Promise<void> {
    return appendFile(this.#inside(JOURNAL_FILE), `${JSON.stringify(game)}\n`);
  }

  save(name: string, text: string): Promise<void> {
    return writeFile(this.#inside(name), text);
  }

  #inside(name: string): string {
    return join(this.path, name);
  }

  #fileOf({ number }: Pairing, title: string, ending: string): string {
    const plain = [...title.replace(/[<>:"/\\|?*]/g, '_')].slice(0, MAX_TITLE_LENGTH).join('');
    return this.#inside(`${`${number}`.padStart(this.#digits, '0')}-${plain}${ending}`);
  }
}

/** A last line that a kill has cut short is left out, and its game is played again. */
export async function readJournal(path: string): Promise<{ plan: ContestPlan; played: GameReport[] }> {
  try {
    const lines = (await readFile(join(path, JOURNAL_FILE), 'utf8')).split('\n').slice(0, -1);
    const [plan, ...played] = lines.map((line) => JSON.parse(line));
    if (!Array.isArray(plan?.words)) throw new Error(`its ${JOURNAL_FILE} is damaged`);
    return { plan, played };
  } catch (error) {
    throw refused('bad_option', `--resume: "${path}" holds no contest to go on with: ${causeOf(error)}.`);
  }
}

/** Such as arena-20260131-094500. */
export function usualFolder(date: Date): string {
  const local = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
  return `arena-${local.toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}`;
}
