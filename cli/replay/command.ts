// `sala replay`: says what a replay's file holds, or gives all of it as JSON lines.

import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Command } from 'commander';
import { duration } from '#common/protocol/duration.ts';
import { refused } from '#common/protocol/refusals.ts';
import type { Result } from '#common/protocol/view.ts';
import { MAX_REPLAY_BYTES } from '#common/replay/file.ts';
import { Recording } from '#common/replay/recording.ts';
import { causeOf } from '#room/store/data-folder.ts';
import { printableLines, printLine } from '../terminal.ts';

export function replayCommand(): Command {
  return new Command('replay')
    .description('say what a replay holds, or export it')
    .argument('<file>', 'a .sala file')
    .option('--json', 'print a line for each tick: {tick, state, events}')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const recording = await open(file);
      if (json) await exportTicks(recording);
      else console.log(printableLines(describe(recording, recording.at(recording.ticks).table.result)));
    });
}

async function open(file: string): Promise<Recording> {
  try {
    const bytes = await promisify(gunzip)(await readFile(file), { maxOutputLength: MAX_REPLAY_BYTES });
    return new Recording(bytes);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const causes: Readonly<Record<string, string>> = {
      Z_DATA_ERROR: message.includes('header') ? 'this is not a Sala replay' : 'the replay is damaged',
      Z_BUF_ERROR: 'the file is empty, or was cut short',
      ERR_BUFFER_TOO_LARGE: `the replay holds over ${MAX_REPLAY_BYTES / 1e6} MB`,
    };
    throw refused('bad_option', `${file}: ${causes[code ?? ''] ?? causeOf(error)}.`);
  }
}

function describe(
  { header: { game, title, tickRate, players }, ticks }: Recording,
  result: Result | null,
): string {
  const lines =
    result?.ranking.map(({ place, name }) => `${place}. ${name}`) ?? players.map(({ name }) => name);
  return [
    `${title}: ${game}, ${duration(ticks / tickRate)}, ${result?.ending ?? 'broken off'}`,
    ...lines,
  ].join('\n');
}

/** The first line also has the map and the players, and the last the result. */
async function exportTicks(recording: Recording): Promise<void> {
  const { game, players, turns = [] } = recording.header;
  let next = 0;
  for (let tick = 0; tick <= recording.ticks; tick++) {
    const { state, events, map, table } = recording.at(tick);
    const from = next;
    while ((turns[next]?.tick ?? Infinity) <= tick) next++;
    const line = {
      tick,
      state,
      events,
      ...(tick === 0 && { game, players, map, settings: table.settings }),
      ...(next > from && { turns: turns.slice(from, next) }),
      ...(table.result && { result: table.result }),
    };
    if (!(await printLine(line))) return;
  }
}
