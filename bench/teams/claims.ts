// Whether teams of built-in bots are fair, ranked by level, able to capture, and cheap.

import { Command } from 'commander';
import type { Game } from '#common/game/contract.ts';
import { conquista } from '#common/games/conquista/game.ts';
import { raycast } from '#common/games/raycast/game.ts';
import type { TableOptions } from '#common/protocol/commands.ts';
import { modeOf, suits } from '#common/protocol/modes.ts';
import type { BotLevel, Result } from '#common/protocol/view.ts';
import { compareCosts } from './cost.ts';
import { library, optionsFor, playRound } from './rounds.ts';

const flags = new Command('npm run bench:teams --')
  .option('--rounds <count>', 'seeded rounds for each claim', Number, 400)
  .option('--only <pattern>', 'the claims whose names match this regular expression', '')
  .parse()
  .opts<{ rounds: number; only: string }>();

interface Mode {
  readonly name: string;
  readonly game: Game;
  readonly seats: number;
  readonly settings: TableOptions['settings'];
  /** Without teams, the nearest that there is. */
  readonly alone: TableOptions['settings'];
}

const MODES: readonly Mode[] = [
  { name: 'conquista', game: conquista, seats: 4, settings: {}, alone: {} },
  { name: 'deathmatch', game: raycast, seats: 4, settings: {}, alone: {} },
  { name: 'flag', game: raycast, seats: 6, settings: { mode: 'flag' }, alone: { lives: 'unlimited' } },
];
/** Cost is measured at a full table, over rounds of this many minutes. */
const COST = { seats: 8, timeLimit: 0.25 };

const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

function report(claim: string, met: boolean, figures: string): void {
  console.log(`${met ? 'met   ' : 'MISSED'}  ${claim.padEnd(34)} ${figures}`);
}

function isWanted(claim: string): boolean {
  return new RegExp(flags.only).test(claim);
}

function seeds(): number[] {
  return Array.from({ length: flags.rounds }, (_, seed) => seed);
}

function play(
  { game, seats, settings }: Mode,
  map: string,
  levels: readonly BotLevel[],
  seed: number,
): Result {
  const most = library.find(game.id, map)?.seats ?? seats;
  const request = { map, teams: 2, seats: Math.min(seats, most - (most % 2)), settings } as const;
  return playRound(game, optionsFor(game, request), levels, seed);
}

function judgeFairness(mode: Mode, map: string): void {
  const results = seeds().map((seed) => play(mode, map, [2, 2], seed));
  const decided = results.filter(({ winningTeam }) => winningTeam !== null);
  const won = decided.filter(({ winningTeam }) => winningTeam === 0).length;
  const figures = `team 0 won ${percent(won, decided.length)} of ${decided.length}`;
  report(`${mode.name} even ${map}`, Math.abs(20 * won - 10 * decided.length) <= decided.length, figures);
  if (mode.settings?.mode !== 'flag') return;
  const scored = results.filter(({ teams = [] }) => teams.some(({ score }) => score > 0)).length;
  report(
    `${mode.name} captures ${map}`,
    scored >= 0.9 * results.length,
    `${percent(scored, results.length)} had one`,
  );
}

/** It goes through the maps in turn, and the higher level changes teams at each pass. */
function judgeLevels(mode: Mode, maps: readonly string[], lower: BotLevel, higher: BotLevel): void {
  const won = seeds().filter((seed) => {
    const team = Math.floor(seed / maps.length) % 2;
    const levels = team === 0 ? [higher, lower] : [lower, higher];
    return play(mode, maps[seed % maps.length] ?? '', levels, seed).winningTeam === team;
  }).length;
  report(
    `${mode.name} level ${higher}`,
    won >= 0.75 * flags.rounds,
    `won ${percent(won, flags.rounds)} against ${lower}`,
  );
}

function judgeCost({ name, game, settings, alone }: Mode): void {
  const { seats, timeLimit } = COST;
  const inTeams = optionsFor(game, { seats, teams: 2, settings: { ...settings, timeLimit } });
  const apart = optionsFor(game, { seats, map: inTeams.mapId, settings: { ...alone, timeLimit } });
  const [teamed, single] = compareCosts(game, [inTeams, apart], flags.rounds);
  if (!teamed || !single) return;
  const ratio = teamed.micros / single.micros;
  const bytes = `${teamed.bytes.toFixed(1)} against ${single.bytes.toFixed(1)} bytes a frame`;
  report(
    `${name} cost`,
    ratio <= 1.1,
    `${ratio.toFixed(2)} of the CPU (${teamed.micros.toFixed(1)} µs a tick), ${bytes}`,
  );
}

for (const mode of MODES) {
  const needs = modeOf(mode.game, mode.settings ?? {});
  const maps = library
    .list()
    .flatMap((map) => (map.game === mode.game.id && suits(map, needs) ? map.id : []));
  for (const map of maps) if (isWanted(`${mode.name} even ${map}`)) judgeFairness(mode, map);
  if (isWanted(`${mode.name} level 2`)) judgeLevels(mode, maps, 1, 2);
  if (isWanted(`${mode.name} level 3`)) judgeLevels(mode, maps, 2, 3);
  if (isWanted(`${mode.name} cost`)) judgeCost(mode);
}
