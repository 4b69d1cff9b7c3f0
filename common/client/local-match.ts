// A match with no room behind it: the same `Match`, run where its players sit. Each of them gets a
// visit like any other, so a game's scene cannot tell the difference.

import { computed, type Signal, signal } from '@preact/signals-core';
import type { Game, MapGenerator } from '#common/game/contract.ts';
import { checkMatchCommand } from '#common/match/check-command.ts';
import { Match } from '#common/match/match.ts';
import { defaultOptions, type MapFinder } from '#common/match/options.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import type { BotLevel } from '#common/protocol/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import type { Command } from './line.ts';
import type { Visit } from './visit.ts';

const CODE = 'offline';
/** Of a longer gap between two calls of `advance`, the rest is let go. */
const MAX_STEP_MS = 250;

export interface LocalSetup {
  readonly game: Game;
  /** Without it, the game's default map, which must be a generated one. */
  readonly map?: MapGenerator<unknown>;
  readonly seed: number;
  readonly name: string;
  /** A second person's name, or a bot's level. */
  readonly rival: string | BotLevel;
  /** How many bots of that level. One, unless it says otherwise. */
  readonly bots?: number;
  /** Milliseconds, from any origin. */
  clock(): number;
}

export class LocalMatch {
  readonly visit: Visit;
  /** The second person's. */
  readonly guest: Visit | undefined;

  readonly #setup: LocalSetup;
  readonly #match: Match;
  readonly #people: string[] = [];
  readonly #snapshot: Signal<Snapshot>;
  #ticks = 0;
  #time = 0;
  /** On the outer clock. Undefined while paused. */
  #advancedAt: number | undefined;

  /** It begins paused, at the start of the countdown. */
  constructor(setup: LocalSetup) {
    const { game, map, seed, name, rival, bots = 1 } = setup;
    const maps: MapFinder = { find: (_game, id) => map ?? game.maps.generators[id] };
    const options = defaultOptions(game, maps, CODE);
    this.#setup = setup;
    this.#match = new Match({ game, code: CODE, options, maps, now: 0, seed });
    this.#snapshot = signal(this.#match.snapshot);

    this.visit = this.#seat('first', name);
    if (typeof rival === 'string') this.guest = this.#seat('second', rival);
    else
      for (let bot = 0; bot < bots; bot++)
        this.#match.table.commands.run('first', { type: 'add_bot', level: rival });
    this.#readyAll();
    this.#snapshot.value = this.#match.tick(0);
  }

  /** Milliseconds of the match's own time, which leaves out its pauses. */
  now(): number {
    if (this.#advancedAt === undefined) return this.#time;
    return this.#time + Math.min(MAX_STEP_MS, this.#setup.clock() - this.#advancedAt);
  }

  /** Plays the ticks that are due. Call it every frame. */
  advance(paused: boolean): void {
    this.#time = this.now();
    const { table } = this.#match;
    // A round goes on after a countdown, as it does after the host's pause.
    if (paused && table.playing) table.pause();
    if (!paused) table.resume();
    this.#advancedAt = paused ? undefined : this.#setup.clock();
    const due = Math.floor((this.#time * this.#setup.game.tickRate) / 1000);
    for (; this.#ticks < due; this.#ticks++) {
      for (const person of this.#people) this.#match.table.heard(person);
      this.#snapshot.value = this.#match.tick(this.#time);
    }
  }

  #seat(person: string, name: string): Visit {
    const snapshot = this.#snapshot;
    const refusal = signal<Refusal | null>(null);
    const seat = this.#match.table.join(person, name);
    if (seat.refusal) throw new Error(seat.refusal.message);
    this.#people.push(person);
    return {
      address: { game: this.#setup.game.id, match: CODE },
      seat: seat.value,
      snapshot,
      table: computed(() => snapshot.value.table),
      refusal,
      send: (command) =>
        this.#command(person, command, (refused) => {
          refusal.value = { ...refused };
        }),
      steer: (packet) => this.#match.steer(person, packet),
      roundTrip: signal(0),
    };
  }

  #command(person: string, command: Command, refused: (refusal: Refusal) => void): void {
    const checked = checkMatchCommand(this.#setup.game, command);
    if (checked.refusal) refused(checked.refusal);
    else if (checked.value.type === 'ready') this.#readyAll();
    else if (checked.value.type === 'order') this.#match.order(person, checked.value.order, refused);
    else refused(refuse('bad_message', `type: ${command.type} needs a server`));
  }

  /** They share a keyboard, so one speaks for all. */
  #readyAll(): void {
    for (const person of this.#people) this.#match.table.commands.run(person, { type: 'ready', ready: true });
  }
}
