// `sala arena`: a round-robin among programs and built-in bots.

import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
import { Command } from 'commander';
import type { Game } from '#common/game/contract.ts';
import { printable } from '#common/protocol/printable.ts';
import { refused } from '#common/protocol/refusals.ts';
import { causeOf } from '#room/store/data-folder.ts';
import { createLog } from '../log.ts';
import { shellWord } from '../programs/process-tree.ts';
import { interruption } from '../signals.ts';
import { printableLines } from '../terminal.ts';
import { playContest } from './contest.ts';
import { readEntrants } from './entrants.ts';
import { type ArenaFlags, arenaOptions } from './flags.ts';
import { readHandIns } from './hand-ins.ts';
import { type ContestPlan, OutputFolder, readJournal, usualFolder } from './output-folder.ts';
import { Progress } from './progress.ts';
import { type ContestReport, type GameReport, rank } from './report.ts';
import { reportJson, saveResults } from './results.ts';
import { readRules } from './rules.ts';
import { checkSandbox } from './sandbox.ts';
import { planSchedule } from './schedule.ts';
import { describeContest, formatTable } from './wording.ts';

const HELP = `
A stdio: program reads a view and answers a turn, a JSON line each, and the game waits for it.
Any other reads SALA_BROKER, SALA_GAME, SALA_MATCH and SALA_NAME from its environment.

Examples:
  sala arena "Ana=stdio:python3 ana.py" builtin:2
  sala arena --entrants handed-in --out results`;

export function arenaCommand(games: readonly Game[]): Command {
  const command = new Command('arena')
    .description('run a round-robin among bots, with a replay of each game')
    .argument(
      '[entrants...]',
      'each stdio:COMMAND, an MQTT command, or builtin:1 to builtin:3; NAME= may go first',
    )
    .addHelpText('after', HELP);
  for (const option of arenaOptions(games)) command.addOption(option);
  return command.action((typed: string[], flags: ArenaFlags) => runArena(games, typed, flags, command));
}

async function runArena(
  known: readonly Game[],
  typed: readonly string[],
  given: ArenaFlags,
  command: Command,
): Promise<void> {
  if (given.resume && given.out === undefined)
    throw refused('bad_option', '--resume needs --out, with the folder of the contest.');
  const earlier = given.resume ? await readJournal(given.out ?? '') : undefined;
  const explicit = Object.entries(given).filter(([name]) => command.getOptionValueSource(name) !== 'default');
  const flags = {
    seed: randomInt(1_000_000),
    ...given,
    ...earlier?.plan.flags,
    ...Object.fromEntries(explicit),
  };
  const words = earlier && typed.length === 0 ? earlier.plan.words : typed;

  const handIns = flags.entrants === undefined ? undefined : await readHandIns(flags.entrants);
  const entrants = readEntrants(words, handIns?.entrants);
  const rules = await readRules(known, flags);
  const sandbox = flags.sandbox ?? handIns !== undefined;
  if (sandbox) await checkSandbox(entrants);
  const { out = usualFolder(new Date()), parallel, json, resume: _resume, ...deciding } = flags;
  const plan = { words, flags: deciding, entrants: entrants.map(({ name }) => name) };
  if (earlier) checkSame(earlier.plan, plan);

  const pairings = planSchedule(entrants, rules.options, flags, flags.seed);
  const folder = new OutputFolder(out, pairings.length);
  const before = earlier?.played ?? [];
  await folder.open(plan, before);
  const maps = rules.options.map(({ mapId }) => mapId);
  const reportOn = (games: readonly GameReport[]): ContestReport => ({
    game: rules.game.id,
    map: maps[0] ?? '',
    maps,
    settings: rules.options[0]?.settings ?? {},
    seed: flags.seed,
    speed: flags.speed,
    planned: pairings.length,
    folder: folder.path,
    standings: rank(entrants, games),
    games,
  });

  // A closed pipe is no reason to stop, since the results also go to the folder.
  process.stderr.on('error', () => undefined);
  const progress = new Progress(process.stderr, pairings.length, before.length);
  const log = createLog((line) => progress.say(line));
  progress.say(describeContest(reportOn([])));
  for (const file of handIns?.skipped ?? [])
    progress.say(printable(`${file} is no program, and is left out`));
  for (const { name, home } of entrants.filter((one) => one.level === undefined))
    if (home && /-\d+$/.test(name) && !basename(home).includes(name))
      progress.say(printable(`${basename(home)} plays as ${name}, since another entry has its name`));
  const done = new Set(before.map(({ number }) => number));
  const contest = { rules, folder, sandbox, silences: new Map(), log, stop: interruption() };
  const played = await playContest(
    pairings.filter(({ number }) => !done.has(number)),
    parallel,
    contest,
    progress,
  );
  progress.close();

  const report = reportOn([...before, ...played.games].sort((a, b) => a.number - b.number));
  console.log(json ? reportJson(report) : formatTable(report));
  const unsaved = await saveResults(report, folder, rules.game).catch((error: unknown) => error);
  const failure = played.failure ?? unsaved;
  if (report.games.length < report.planned)
    progress.say(printable(`To go on: sala arena --resume --out ${shellWord(out)}`));
  if (failure === undefined) return;
  progress.say(printableLines(`error: the arena could not go on: ${causeOf(failure)}.`));
  process.exitCode = 1;
}

/** Games that were played under other terms cannot be counted with the rest. */
function checkSame(earlier: ContestPlan, now: ContestPlan): void {
  const [before, after] = [earlier, now].map(({ flags, words, entrants }): Record<string, unknown> => {
    // Where programs run, and where their folder is now, changes no game.
    return { ...flags, sandbox: undefined, entrants: [words, entrants] };
  });
  const changed = Object.keys({ ...before, ...after }).find(
    (name) => JSON.stringify(before?.[name]) !== JSON.stringify(after?.[name]),
  );
  if (changed === undefined) return;
  const what =
    changed === 'entrants'
      ? 'other entrants'
      : `another --${changed.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  throw refused('bad_option', `--resume: that contest had ${what}. To begin a new one, leave --resume out.`);
}
