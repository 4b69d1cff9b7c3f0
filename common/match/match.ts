// A match of any game: a table, and one round after another on it. It takes its time and its
// outputs as arguments, so the same code runs in the room, in the page, and in tests at full speed.
//
// Seats change at once, so that an answer never has to wait. The game's state changes only in `tick`.

import type { z } from 'zod';
import type { Game, GameTypes } from '#common/game/contract.ts';
import { createRandom, nextSeed, type Random } from '#common/game/random.ts';
import { InputPackets } from '#common/netcode/input-packet.ts';
import type { Checked } from '#common/protocol/check.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { MatchTable, NOT_SEATED } from './match-table.ts';
import { type Order, Play, type SavedPlay } from './play.ts';
import type { PlayerId, Seat } from './seating.ts';
import type { SavedTable, TableListener, TableSetup } from './table-terms.ts';

/** So that a flood, or a match that is not being ticked, holds no more. */
const MAX_UNREAD = 64;

export interface MatchSetup extends TableSetup {
  readonly seed: number;
  /** A faster equal of the game's `steering.schema`, for numbered inputs. */
  readonly inputSchema?: z.ZodType;
  /** Takes up a match where it was saved. `options` are then only what an empty table goes back to. */
  readonly saved?: { readonly match: SavedMatch; readonly map: unknown };
}

/** Plain data. The map, which is large and seldom changes, is kept beside it. */
export interface SavedMatch {
  readonly table: SavedTable;
  readonly play: SavedPlay;
  readonly round: number;
  readonly seed: number;
  readonly needsDeal: boolean;
}

export type MatchOutputs = Partial<Pick<TableListener, 'seated' | 'unseated'>>;

export class Match {
  readonly table: MatchTable;

  readonly #game: Game;
  readonly #random: Random;
  readonly #packets: InputPackets<object> | undefined;
  readonly #inputSchema: z.ZodType | undefined;
  /** It stays from one deal to the next until a round is played, so that the map holds still. */
  #seed: number;
  #play: Play;
  #needsDeal: boolean;
  #snapshot: Snapshot;
  #unread: { readonly player: PlayerId; readonly packet: Uint8Array }[] = [];

  constructor(setup: MatchSetup, outputs: MatchOutputs = {}) {
    this.#game = setup.game;
    this.#packets = setup.game.steering && new InputPackets(setup.game.steering.fields);
    this.#inputSchema = setup.inputSchema ?? setup.game.steering?.schema;
    this.#random = createRandom(setup.seed);
    const { match: saved, map } = setup.saved ?? {};
    this.#seed = saved?.seed ?? nextSeed(this.#random);
    this.#needsDeal = saved?.needsDeal ?? false;
    const listener: TableListener = {
      seated: (seat) => {
        if (this.table.playing) this.#play.enter(seat);
        outputs.seated?.(seat);
      },
      unseated: (seat, reason) => {
        if (this.table.playing) this.#play.forfeit(seat.seat);
        outputs.unseated?.(seat, reason);
      },
      interrupted: ({ seat }) => this.#play.release(seat),
      reopened: () => {
        this.#needsDeal = true;
      },
    };
    this.table = new MatchTable(setup, listener, saved?.table, map);
    this.#play = saved ? new Play(this.#game, map, saved.play, this.table.seats) : this.#deal();
    // A new number, since pages may have seen ticks that will now be played again.
    this.#snapshot = this.#capture(saved ? saved.round + 1 : 0, []);
  }

  /** Everyone who has played in this round, by seat. */
  get cast(): ReadonlyMap<number, Seat> {
    return this.#play.cast;
  }

  /** It shares the live state, so serialise it at once. */
  save(): SavedMatch {
    const { round } = this.#snapshot;
    return {
      table: this.table.save(),
      play: this.#play.save(),
      round,
      seed: this.#seed,
      needsDeal: this.#needsDeal,
    };
  }

  /** As of the latest tick. It is the same object for as long as nothing happens. */
  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  /** Queues a command of the game. Whether now or at the next tick, a refusal goes to `refused`. */
  order(player: PlayerId, command: GameTypes['command'], refused: Order['refused']): void {
    const seat = this.#playingSeat(player);
    if (seat.refusal) refused(seat.refusal);
    else this.#play.order({ seat: seat.value, command, refused });
  }

  /** Sets an input that holds until the next one. */
  hold(player: PlayerId, input: object): Refusal | undefined {
    this.#readInputs();
    const seat = this.#playingSeat(player);
    if (!seat.refusal) this.#play.hold(seat.value, input);
    return seat.refusal;
  }

  /**
   * Takes a numbered input, which also shows that its player is there. A tick's inputs are read together, since
   * waking the match for each costs more, in memory that has gone cold, than reading it does.
   */
  steer(player: PlayerId, packet: Uint8Array): void {
    if (this.#unread.push({ player, packet }) >= MAX_UNREAD) this.#readInputs();
  }

  /** Also in a result that is showing. */
  rename(player: PlayerId, from: string, to: string): void {
    this.table.rename(player, from, to);
    const { result } = this.table.view;
    if (!result) return;
    const ranking = result.ranking.map((line) =>
      this.cast.get(line.seat)?.player === player ? { ...line, name: to } : line,
    );
    this.table.amendResult({ ...result, ranking });
  }

  /** Call it at the game's tick rate, in every phase. */
  tick(now: number): Snapshot {
    this.#readInputs();
    const { table, snapshot } = this;
    const wasRunning = table.running;
    table.tick(now);
    if (table.running && !wasRunning) this.#seed = nextSeed(this.#random);

    if (this.#needsDeal) {
      this.#needsDeal = false;
      this.#play = this.#deal();
      this.#snapshot = this.#capture(snapshot.round + 1, []);
    } else if (wasRunning) {
      const events = this.#play.step();
      const result = this.#play.result();
      if (result) table.finish(result);
      this.#snapshot = this.#capture(snapshot.round, events);
    } else if (table.view !== snapshot.table) {
      this.#snapshot = { ...snapshot, table: table.view, events: [] };
    }
    return this.#snapshot;
  }

  /** One that is malformed, or was meant for another round, is dropped. */
  #readInputs(): void {
    for (const { player, packet } of this.#unread) {
      this.table.heard(player);
      const seat = this.table.running ? this.table.seatOf(player) : undefined;
      const numbered = this.#packets?.decode(packet);
      if (seat === undefined || numbered?.round !== this.#snapshot.round) continue;
      if (this.#inputSchema?.validate(numbered.input)) this.#play.steer(seat, numbered);
    }
    this.#unread = [];
  }

  #deal(): Play {
    return Play.deal(this.#game, this.table.options, this.table.seats, this.#seed);
  }

  #capture(round: number, events: readonly unknown[]): Snapshot {
    const play = this.#play;
    const state = this.#game.view(play.round);
    return {
      table: this.table.view,
      map: play.round.map,
      round,
      tick: play.tick,
      state,
      events,
      acks: play.acks(),
    };
  }

  #playingSeat(player: PlayerId): Checked<number> {
    const seat = this.table.seatOf(player);
    if (seat === undefined) return { refusal: NOT_SEATED };
    if (this.table.running) return { value: seat };
    if (this.table.view.paused) return { refusal: refuse('paused', 'the host has paused the match') };
    return { refusal: refuse('not_playing', `the match's phase is ${this.table.view.phase}`) };
  }
}
