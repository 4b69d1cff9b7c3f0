// `sala arena`: a round-robin among programs and built-in bots.

import { randomInt } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { causeOf } from '#room/store/data-folder.ts';
import { interruption } from '../signals.ts';
import { createTerminalLog, printableLines } from '../terminal.ts';
import { playContest } from './contest.ts';
import { readEntrants } from './entrants.ts';
import { type ArenaFlags, arenaOptions } from './flags.ts';
import { makeOutputFolder } from './output-folder.ts';
import { Progress } from './progress.ts';
import { type ContestReport, type GameReport, rank } from './report.ts';
import { readRules } from './rules.ts';
import { planSchedule } from './schedule.ts';
import { describeContest, formatTable } from './wording.ts';

const HELP = `
A bot reads SALA_BROKER, SALA_GAME, SALA_MATCH and SALA_NAME from its environment.

Example:
  sala arena --speed 10 "Ana=python3 ana.py" "Bo=sh bo.sh" builtin:1`;

export function arenaCommand(): Command {
  const command = new Command('arena')
    .description('run a round-robin among bots, with a replay of each game')
    .argument('<entrants...>', 'each a quoted shell command, or builtin:1 to builtin:3; NAME= may go first')
    .addHelpText('after', HELP);
  for (const option of arenaOptions()) command.addOption(option);
  return command.action(runArena);
}

async function runArena(words: readonly string[], flags: ArenaFlags): Promise<void> {
  const entrants = readEntrants(words);
  const rules = await readRules(flags);
  const { seed = randomInt(1_000_000), speed } = flags;
  const pairings = planSchedule(entrants, flags.games, seed);
  const planned = pairings.length;
  const folder = await makeOutputFolder(flags.out, planned);
  const { mapId: map, settings } = rules.options;
  const reportOn = (games: readonly GameReport[]): ContestReport => {
    const standings = rank(entrants, games);
    return {
      game: rules.game.id,
      map,
      settings,
      seed,
      speed,
      planned,
      folder: folder.path,
      standings,
      games,
    };
  };

  // A closed pipe is no reason to stop, since the results also go to the folder.
  process.stderr.on('error', () => undefined);
  const progress = new Progress(process.stderr, planned);
  const log = createTerminalLog((line) => progress.say(line));
  const stop = interruption();
  progress.say(describeContest(reportOn([])));
  const played = await playContest(pairings, flags.parallel, { rules, folder, log, stop }, progress);
  progress.close();

  const report = reportOn(played.games);
  const json = printableLines(JSON.stringify(report, null, 2));
  console.log(flags.json ? json : formatTable(report));
  const unsaved = await writeFile(folder.results, `${json}\n`).catch((error: unknown) => error);
  const failure = played.failure ?? unsaved;
  if (failure === undefined) return;
  progress.say(printableLines(`error: the arena could not go on: ${causeOf(failure)}.`));
  process.exitCode = 1;
}
