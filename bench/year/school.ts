// Fills a store as a school would, through Sala's own writer. Each game is really played once, by bots, and that
// result is then given to other people.

import { randomBytes } from 'node:crypto';
import type { Cup } from '#common/cup/record.ts';
import { playOut, sampleCup } from '#common/cup/testing/sample-cup.ts';
import { below, createRandom } from '#common/game/random.ts';
import { games } from '#common/games/index.ts';
import { CUP_FORMATS } from '#common/protocol/cups.ts';
import { hasWon } from '#common/protocol/view.ts';
import type { Person } from '#room/store/person.ts';
import type { Store } from '#room/store/store.ts';
import type { Write } from '#room/store/write-queue.ts';
import { optionsFor, playRound } from '../teams/rounds.ts';

const CLASS_SIZE = 30;
const CUP_ROUNDS = 6;
/** Each has a cup in each week of the year. */
const LEAGUES = 5;
/** So that a year's rounds fill the usual budget. */
const REPLAY_BYTES = 10_000;

const played = games.map((game) => {
  const options = optionsFor(game, {
    seats: game.id === 'noodle' ? 2 : 6,
    ...(game.id !== 'noodle' && { settings: { timeLimit: 2 } }),
  });
  return { game, map: options.mapId, result: playRound(game, options, [2], 1) };
});

export class School {
  readonly people: readonly Person[];
  readonly #random = createRandom(1);
  /** Real frames hardly compress either. */
  readonly #noise = randomBytes(1000 * REPLAY_BYTES);

  constructor({ people }: Store, size: number) {
    const secret = (): string => randomBytes(32).toString('base64url');
    this.people = Array.from({ length: size }, (_, at) =>
      people.add({
        name: `Pupil ${at}`,
        listed: true,
        logins: [secret(), secret()],
        code: { hash: secret(), at: 0 },
      }),
    );
  }

  round(at: number): Write {
    const sample = played[below(this.#random, played.length)];
    if (!sample) throw new Error('there are no games');
    const { game, map } = sample;
    const seated = this.#neighbours(sample.result.ranking.length);
    const ranking = sample.result.ranking.map((line, index) => ({
      ...line,
      name: seated[index]?.name ?? '',
      person: seated[index]?.id ?? '',
      bot: false,
    }));
    const result = { ...sample.result, ranking, rated: true, unrated: undefined };
    const [id, address] = [randomBytes(8).toString('hex'), { game: game.id, match: 'K7QD' }];
    const players = ranking.map(({ seat, name, person, bot }) => ({ seat, name, person, bot }));
    const entrants = ranking.map((line) => ({
      person: line.person,
      place: line.place,
      won: hasWon(result, line),
    }));
    return {
      address,
      opening: { id, ...address, title: 'Table 1', map, players, tickRate: game.tickRate },
      chunk: { round: id, firstTick: 0, lastTick: 120 * game.tickRate, frames: this.#frames() },
      ending: { round: id, at, result, entrants },
    };
  }

  cup(number: number, at: number): Cup {
    const entrants = this.#neighbours(CLASS_SIZE).map(({ id }) => ({ people: [id], since: 0 }));
    const format = CUP_FORMATS[number % CUP_FORMATS.length] ?? 'points';
    const fields = {
      id: randomBytes(6).toString('hex'),
      league: `League ${number % LEAGUES}`,
      entrants,
      startedAt: at,
    };
    return { ...playOut(sampleCup(format, CLASS_SIZE, Array(CUP_ROUNDS).fill(4), fields)), endedAt: at };
  }

  #frames(): Uint8Array {
    const from = below(this.#random, 1000) * REPLAY_BYTES;
    return Uint8Array.from(this.#noise.subarray(from, from + REPLAY_BYTES));
  }

  #neighbours(count: number): Person[] {
    const first = below(this.#random, this.people.length - count + 1);
    return this.people.slice(first, first + count);
  }
}
