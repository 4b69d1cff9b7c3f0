// The flags of `sala arena`, and what makes a value good.

import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option } from 'commander';
import type { Game } from '#common/game/contract.ts';
import { gameOption, settingOption } from '../game-name.ts';
import { USUAL_CLOCK } from '../programs/turn-taker.ts';

export interface ArenaFlags {
  readonly game: string;
  readonly map?: readonly string[];
  readonly entrants?: string;
  readonly seats: number;
  /** Seconds. */
  readonly turnTime: number;
  readonly timeBank: number;
  /** Undefined unless a flag says. */
  readonly sandbox?: boolean;
  readonly resume?: boolean;
  readonly set?: Readonly<Record<string, unknown>>;
  readonly seed?: number;
  readonly games: number;
  readonly teamSize?: number;
  readonly parallel: number;
  readonly speed: number;
  /** Minutes of play. */
  readonly timeLimit?: number;
  /** Seconds. */
  readonly joinWithin: number;
  readonly out?: string;
  readonly json?: boolean;
}

/** Each game may run two programs. */
const USUAL_PARALLEL = Math.min(8, Math.max(2, Math.floor(availableParallelism() / 2)));

export function arenaOptions(games: readonly Game[]): Option[] {
  return [
    gameOption(games),
    new Option(
      '--map <id|file>',
      "a map's id, or a YAML file; may be repeated (default: the game's usual map)",
    ).argParser((map, earlier: readonly string[] = []) => [...earlier, map]),
    settingOption(),
    new Option('--entrants <folder>', 'a file or a folder for each program that takes turns'),
    new Option('--seed <number>', 'decides the maps and the starts (default: any)').argParser(
      whole(0, 2 ** 32 - 1),
    ),
    new Option('--games <number>', 'games for each pair: an even number').argParser(parseGames).default(2),
    new Option('--seats <number>', 'entrants in each game').argParser(whole(2, 16)).default(2),
    new Option('--team-size <number>', 'play in teams, each of so many copies of one entrant').argParser(
      whole(1, 8),
    ),
    new Option('--parallel <number>', 'games at once').argParser(whole(1, 64)).default(USUAL_PARALLEL),
    new Option('--speed <times>', 'play this many times faster, in a game that is in real time')
      .argParser(whole(1, 100))
      .default(1),
    new Option('--time-limit <minutes>', "of play in a game (default: the game's own)").argParser(
      parseMinutes,
    ),
    new Option('--join-within <seconds>', 'how long a bot has to join and be ready')
      .argParser(whole(1, 600))
      .default(20),
    new Option('--turn-time <seconds>', 'how long a program has for each turn')
      .argParser(seconds(0.001))
      .default(USUAL_CLOCK.turn / 1000),
    new Option('--time-bank <seconds>', 'and how long for all that its turns take beyond that')
      .argParser(seconds(0))
      .default(USUAL_CLOCK.bank / 1000),
    new Option('--sandbox', 'keep programs from the network and from other files (default: with --entrants)'),
    new Option('--no-sandbox', 'run them as you, with all your rights'),
    new Option('--resume', 'go on with the contest in --out, which was stopped'),
    new Option('--out <folder>', 'for the replays, logs and results (default: arena-DATE-TIME)'),
    new Option('--json', 'print one JSON object in place of the table'),
  ];
}

function whole(min: number, max: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

function parseGames(value: string): number {
  const count = whole(2, 1000)(value);
  if (count % 2 === 0) return count;
  throw new InvalidArgumentError('Give an even number, since each seed is played from both seats.');
}

function seconds(least: number): (value: string) => number {
  return (value) => {
    if (/^\d*\.?\d+$/.test(value) && Number(value) >= least && Number(value) <= 3600) return Number(value);
    throw new InvalidArgumentError(`Give a number of seconds from ${least} to 3600, such as 0.5.`);
  };
}

function parseMinutes(value: string): number {
  if (/^\d*\.?\d+$/.test(value) && Number(value) > 0) return Number(value);
  throw new InvalidArgumentError('Give a number of minutes, such as 5 or 0.5.');
}
