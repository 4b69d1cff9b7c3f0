// The flags of `sala load`. Whatever they say, the load is bounded and stays on this machine.

import { InvalidArgumentError, Option } from 'commander';
import type { Game } from '#common/game/contract.ts';
import { gameParser, listGames } from '../game-name.ts';

/** Below the number of keys that a room knows, so that people can still get in. */
export const MAX_PLAYERS = 8000;
const MAX_SECONDS = 600;
const DEFAULT_SECONDS = 90;
/** As `URL` writes a host, which turns every other form of an address into these. */
export const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export interface LoadFlags {
  readonly game: string;
  readonly seconds: number;
  readonly players: number;
  readonly url?: URL;
  readonly password?: string;
  readonly json?: boolean;
}

export function loadOptions(games: readonly Game[]): Option[] {
  const [largest] = games.toSorted((a, b) => b.seats.max - a.seats.max);
  return [
    new Option('--game <game>', listGames(games)).argParser(gameParser(games)).default(largest?.id),
    new Option('--seconds <count>', `stop after this long, at most ${MAX_SECONDS}`)
      .argParser(between(5, MAX_SECONDS))
      .default(DEFAULT_SECONDS),
    new Option('--players <count>', 'stop at this many players')
      .argParser(between(Math.max(...games.map(({ seats }) => seats.min)), MAX_PLAYERS))
      .default(MAX_PLAYERS),
    new Option(
      '--url <url>',
      'a Sala that runs on this machine (default: start one, with no data)',
    ).argParser(parseLoopback),
    new Option('--password <password>', 'the password of the Sala at --url').env('SALA_PASSWORD'),
    new Option('--json', 'print one JSON object'),
  ];
}

function between(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function parseLoopback(value: string): URL {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InvalidArgumentError("Give the page's address, such as http://localhost:8080.");
  }
  if (!LOOPBACK.test(url.hostname)) {
    throw new InvalidArgumentError('Load goes only to this machine: localhost, 127.0.0.1 or [::1].');
  }
  return new URL(`${url.origin}${url.pathname.replace(/\/?$/, '/')}`);
}
