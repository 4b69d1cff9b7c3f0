// A match and its pages on one simulated clock, joined by links with delay and jitter. Everything
// between them is the real thing: the stream, input packets, the input queue and the pilot.

import { computed, signal } from '@preact/signals-core';
import type { Game } from '#common/game/contract.ts';
import { between, createRandom } from '#common/game/random.ts';
import { Match } from '#common/match/match.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { StreamDecoder, StreamEncoder } from '#common/sync/stream.ts';
import { type Frame, Pilot } from '../pilot.ts';
import type { Movement, MovementTypes } from '../predictor.ts';

export interface LinkQuality {
  /** Milliseconds. Each way takes half the round trip, give or take half the jitter. */
  roundTrip: number;
  jitter: number;
  frameRate: number;
}

export const POOR_LINK: LinkQuality = { roundTrip: 150, jitter: 30, frameRate: 60 };

export interface SimulatedPage<T extends MovementTypes> {
  readonly pilot: Pilot<T>;
  /** Every frame that it has drawn. */
  readonly frames: Frame<T>[];
  /** What its player is holding. */
  input: T['input'];
  /** Pressed and let go since the last frame. It counts as held until it has been in an input. */
  tap?: T['input'];
  /** Called after each frame, as a player looks and reacts. */
  react?(frame: Frame<T>): void;
  /** While set, all is lost in both directions. */
  cut: boolean;
  sent: number;
}

interface Setup {
  readonly game: Game;
  readonly players: number;
  readonly map?: unknown;
  readonly settings?: object;
  readonly seed?: number;
}

/** The match is at the first tick of play. Its players are "0", "1" and so on, in those seats. */
export function simulate({ game, players, map, settings = {}, seed = 1 }: Setup) {
  const random = createRandom(seed);
  const generator = map
    ? { name: '', seats: players, generate: () => map }
    : game.maps.generators[game.maps.default];
  const options = {
    title: '',
    mapId: '',
    map: generator,
    seats: players,
    teams: 0 as const,
    start: 'full' as const,
    settings: game.settings.parse(settings),
  };
  const match = new Match({ game, code: 'SIM', options, maps: { find: () => undefined }, seed, now: 0 });
  for (let seat = 0; seat < players; seat++) match.table.join(`${seat}`, `${seat}`);
  while (!match.table.playing) match.tick(0);

  let now = 0;
  const agenda: { at: number; run(): void }[] = [];
  const snapshots: Snapshot[] = [];
  const encoder = new StreamEncoder(game.fields, 1, match.snapshot);
  const readers: ((frame: Uint8Array) => void)[] = [];

  function at(time: number, run: () => void): void {
    agenda.splice(agenda.findLastIndex((entry) => entry.at <= time) + 1, 0, { at: time, run });
  }

  function every(ms: number, run: () => void): void {
    at(now + ms, () => {
      every(ms, run);
      run();
    });
  }

  /** One direction of a TCP connection: late by chance, but never out of order. */
  function wire({ roundTrip, jitter }: LinkQuality): (deliver: () => void) => void {
    let last = 0;
    return (deliver) => {
      last = Math.max(last, now + roundTrip / 2 + between(random, -jitter / 2, jitter / 2));
      at(last, deliver);
    };
  }

  every(1000 / game.tickRate, () => {
    const before = match.snapshot;
    // The table's clock stands still, so that nobody has to ping.
    if (match.tick(0) === before) return;
    snapshots.push(match.snapshot);
    const frame = encoder.encode(match.snapshot);
    for (const read of readers) read(frame);
  });

  function open<T extends MovementTypes>(
    movement: Movement<T>,
    seat: number | null,
    input: T['input'],
    quality = POOR_LINK,
  ): SimulatedPage<T> {
    const [up, down] = [wire(quality), wire(quality)];
    const decoder = new StreamDecoder();
    const snapshot = signal(decoder.decode(encoder.keyframe()));
    readers.push((frame) => {
      if (page.cut) return;
      const keyframe = encoder.keyframe();
      down(() => {
        const decoded = decoder.decode(frame);
        snapshot.value = decoded === 'gap' ? decoder.decode(keyframe) : decoded;
      });
    });
    function steer(packet: Uint8Array): void {
      page.sent++;
      if (!page.cut) up(() => match.steer(`${seat}`, packet));
    }
    const visit = { seat, snapshot, table: computed(() => snapshot.value.table), steer };
    const pilot = new Pilot(movement, visit, () => now);
    const page: SimulatedPage<T> = { pilot, frames: [], input, cut: false, sent: 0 };
    const controls = { read: () => page.tap ?? page.input, sent: () => void delete page.tap };
    every(1000 / quality.frameRate, () => {
      const frame = pilot.frame(controls);
      page.frames.push(frame);
      page.react?.(frame);
    });
    return page;
  }

  function run(ms: number): void {
    const until = now + ms;
    for (let next = agenda[0]; next && next.at <= until; next = agenda[0]) {
      agenda.shift();
      now = next.at;
      next.run();
    }
    now = until;
  }

  return { match, snapshots, open, run };
}
