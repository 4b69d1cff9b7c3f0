// Where a contest's files go, and what they are called. A game's files sort together, in order of play.

import { access, constants, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { refused } from '#common/protocol/refusals.ts';
import { REPLAY_ENDING } from '#common/replay/file.ts';
import { causeOf } from '#room/store/data-folder.ts';
import type { Pairing } from './schedule.ts';

export interface OutputFolder {
  readonly path: string;
  readonly results: string;
  replayOf(pairing: Pairing): string;
  logOf(pairing: Pairing, name: string): string;
}

export async function makeOutputFolder(wanted: string | undefined, games: number): Promise<OutputFolder> {
  const path = wanted ?? `arena-${localStamp(new Date())}`;
  try {
    await mkdir(path, { recursive: true });
    await access(path, constants.W_OK);
  } catch (error) {
    throw refused(
      'bad_option',
      `the folder "${path}" cannot be used: ${causeOf(error)}. Choose another with --out.`,
    );
  }
  const file = ({ number }: Pairing, rest: string): string =>
    join(path, `${`${number}`.padStart(`${games}`.length, '0')}-${rest}`);
  return {
    path,
    results: join(path, 'results.json'),
    replayOf: (pairing) => file(pairing, pairing.sides.map(({ name }) => name).join('-vs-') + REPLAY_ENDING),
    logOf: (pairing, name) => file(pairing, `${name}.log`),
  };
}

/** Such as 20260131-094500. */
function localStamp(date: Date): string {
  const local = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
  return local.toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
}
