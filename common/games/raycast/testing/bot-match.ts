// Plays bots against each other at full speed, and watches for any that is stuck.

import { readdirSync, readFileSync } from 'node:fs';
import { Outlooks } from '#common/game/outlooks.ts';
import { createRandom, nextSeed } from '#common/game/random.ts';
import type { RaycastTypes } from '#common/games/raycast/state.ts';
import { inTurn } from '#common/match/testing/in-turn.ts';
import type { BotLevel, Mark } from '#common/protocol/view.ts';
import type { BotMind } from '../bot-mind.ts';
import { raycast } from '../game.ts';
import type { RaycastMap } from '../map.ts';
import { outcome, type RaycastOutcome } from '../outcome.ts';
import { type RaycastSettings, settingsSchema } from '../settings.ts';
import { distanceBetween } from '../sight.ts';
import { living, type RaycastRound } from '../state.ts';
import { TICK_RATE } from '../tuning.ts';
import type { RaycastEnding, RaycastEvent, RaycastInput } from '../view.ts';
import type { Point } from '../walk.ts';
import { loadFile } from './map-files.ts';

const SHIPPED = new URL('../../../../maps/raycast/', import.meta.url);
/** A living bot is stuck if it stays within this many cells for this long, neither firing nor hurt. */
const STUCK = { radius: 1, ticks: 5 * TICK_RATE };

export const EIGHT: readonly BotLevel[] = [1, 2, 3, 1, 2, 3, 2, 3];

export function shippedMaps(): RaycastMap[] {
  return readdirSync(SHIPPED).map((file) => loadFile(readFileSync(new URL(file, SHIPPED))));
}

export class BotMatch {
  readonly round: RaycastRound;
  /** By seat. A seat without one stands idle. */
  minds: (BotMind | null)[];
  /** Those of the latest tick, by seat. */
  inputs: (RaycastInput | undefined)[] = [];
  /** What every bot is shown. */
  mark: Mark | undefined;
  readonly events: (RaycastEvent & { readonly tick: number })[] = [];
  /** Who was stuck, where and when. */
  readonly stuck: string[] = [];
  readonly outlooks: Outlooks<RaycastTypes>;
  #latest: RaycastEvent[] = [];
  readonly #anchors = new Map<number, Point & { readonly tick: number }>();

  constructor(
    map: RaycastMap,
    levels: readonly (BotLevel | null)[],
    seed: number,
    choices: Partial<RaycastSettings> = {},
    teams = 0,
  ) {
    const settings = settingsSchema.parse(choices);
    const random = createRandom(seed);
    const seats = [...levels.keys()];
    const state = raycast.setup({
      map,
      settings,
      seats,
      teams: inTurn(seats, teams),
      seed: nextSeed(random),
    });
    this.round = { map, settings, state };
    this.outlooks = new Outlooks(raycast, this.round);
    this.minds = levels.map((level) => level && raycast.bots.create(level, nextSeed(random)));
  }

  think(): void {
    this.outlooks.look(this.round.state.tick, this.#latest);
    this.inputs = this.minds.map((mind, seat) =>
      mind ? raycast.bots.think(mind, this.outlooks.of(seat), seat, this.mark).input : undefined,
    );
  }

  /** Applies `inputs`. */
  step(): void {
    const due = this.inputs.flatMap((input, seat) => (input ? [{ seat, input, lag: 0 }] : []));
    this.#latest = [];
    raycast.step(this.round, due, (event) => {
      this.#latest.push(event);
      this.events.push({ ...event, tick: this.round.state.tick });
      if (['fired', 'hurt', 'spawned'].includes(event.type) && 'seat' in event)
        this.#anchors.delete(event.seat);
    });
    this.#watch();
  }

  /** Plays for some seconds, or until `done`. */
  play(seconds: number, done: () => boolean = () => false): void {
    for (let tick = 0; tick < seconds * TICK_RATE && !done(); tick++) {
      this.think();
      this.step();
    }
  }

  finish(): RaycastOutcome {
    for (;;) {
      const result = outcome(this.round);
      if (result) return result;
      this.think();
      this.step();
    }
  }

  #watch(): void {
    const { tick } = this.round.state;
    for (const { avatar } of living(this.round.state)) {
      const { seat, x, y } = avatar;
      const anchor = this.#anchors.get(seat);
      if (!anchor || distanceBetween(anchor, avatar) > STUCK.radius) {
        this.#anchors.set(seat, { x, y, tick });
      } else if (this.minds[seat] && tick === anchor.tick + STUCK.ticks) {
        this.stuck.push(`seat ${seat} at ${x}, ${y} in tick ${tick}`);
      }
    }
  }
}

export interface Duel {
  /** Whether the first of the two levels won. */
  readonly won: boolean;
  readonly ending: RaycastEnding;
  readonly seconds: number;
}

/** Goes through the maps in turn, and swaps seats at each pass. */
export function duels(
  maps: readonly RaycastMap[],
  levels: readonly [BotLevel, BotLevel],
  count: number,
): Duel[] {
  const passes = Array.from({ length: Math.ceil(count / maps.length) }, (_, pass) =>
    maps.map((map) => ({ map, seat: pass % 2 })),
  );
  return passes
    .flat()
    .slice(0, count)
    .map(({ map, seat }, seed) => {
      const match = new BotMatch(map, seat === 0 ? levels : levels.toReversed(), seed);
      const { winner, ending } = match.finish();
      return { won: winner === seat, ending, seconds: match.round.state.tick / TICK_RATE };
    });
}
