// A match of any game: a table, and one round after another on it. It takes its time and its
// outputs as arguments, so the same code runs in the room, in the page, and in tests at full speed.
//
// Seats change at once, so that an answer never has to wait. The game's state changes only in `tick`, but for
// the last step of a round that is cut short, which is played at once so that the table is free at once.

import type { z } from 'zod';
import type { Game, GameTypes } from '#common/game/contract.ts';
import { createRandom, nextSeed, type Random } from '#common/game/random.ts';
import { InputPackets } from '#common/netcode/input-packet.ts';
import type { Checked } from '#common/protocol/check.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { MARK_REST_SECONDS } from '../protocol/limits.ts';
import type { Mark } from '../protocol/view.ts';
import type { Conclusion } from './conclusion.ts';
import { MatchTable } from './match-table.ts';
import { type CutShort, type Order, Play, type SavedPlay } from './play.ts';
import type { Renaming } from './renaming.ts';
import type { PlayerId } from './seating.ts';
import { NO_TEAMS, NOT_SEATED } from './table-commands.ts';
import type { SavedTable, TableListener, TableSetup } from './table-setup.ts';

/** So that a flood, or a match that is not being ticked, holds no more. */
const MAX_UNREAD = 64;
const TOO_MANY_MARKS = refuse('rate_limited', `a player may mark a place every ${MARK_REST_SECONDS} s`);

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

export type MatchOutputs = Partial<Pick<TableListener, 'seated' | 'unseated' | 'handedOver'>>;

export interface EndedRound extends Conclusion {
  /** Its last tick. `tick` never gives that of an abandoned round, whose table was cleared at once. */
  readonly last: Snapshot;
}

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
  #ended: EndedRound | undefined;
  #roused = false;
  #unread: { readonly player: PlayerId; readonly packet: Uint8Array }[] = [];

  constructor(setup: MatchSetup, outputs: MatchOutputs = {}) {
    this.#game = setup.game;
    this.#packets = setup.game.steering && new InputPackets(setup.game.steering.fields);
    this.#inputSchema = setup.inputSchema ?? setup.game.steering?.schema;
    this.#random = createRandom(setup.seed);
    const { match: saved, map } = setup.saved ?? {};
    this.#seed = saved?.seed ?? nextSeed(this.#random);
    // A waiting table's map may have been updated meanwhile.
    this.#needsDeal = saved !== undefined && (saved.needsDeal || saved.table.phase.name === 'waiting');
    const listener: TableListener = {
      formerPlace: (person) => this.#play.formerPlace(person),
      isClosed: () => this.#play.closed,
      seated: (seat) => {
        if (this.table.playing) this.#play.enter(seat);
        outputs.seated?.(seat);
      },
      forfeited: (seat, reason) => this.#play.forfeit(seat, reason),
      abandoned: () => this.#step('abandoned'),
      unseated: (seat, reason) => outputs.unseated?.(seat, reason),
      handedOver: (from, seat) => {
        this.#play.amend((who) => (who.player === from ? { ...who, player: seat.player } : who));
        outputs.handedOver?.(from, seat);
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

  /** Gives the round that has ended since it was last asked, for keeping. */
  takeEnded(): EndedRound | undefined {
    const ended = this.#ended;
    this.#ended = undefined;
    return ended;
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

  /** Whether seats see less than the whole of that snapshot. A round that is over has no secrets. */
  hides({ table }: Snapshot): boolean {
    return this.#play.outlooks.hides && table.phase !== 'finished';
  }

  /**
   * A snapshot of the latest tick, as one seat sees it. A seat that is out sees what the spectators do, from the moment
   * at which they are `shown` that.
   */
  seenBy(seat: number, whole: Snapshot, shown?: Snapshot): Snapshot {
    if (!this.hides(whole)) return whole;
    const { table, map, round } = whole;
    const acks = whole.acks.filter((ack) => ack.seat === seat);
    if (shown?.round === round && shown.tick >= (this.#play.outSince(seat) ?? Infinity))
      return { table, map, round, tick: shown.tick, state: shown.state, events: shown.events, acks };
    const { outlooks } = this.#play;
    const { state, events } = this.#play.isEntering(seat) ? outlooks.seenByAnyone() : outlooks.seenBy(seat);
    // A snapshot in which only the table changed repeats no event.
    return {
      table,
      map,
      round,
      tick: whole.tick,
      state,
      events: whole.events.length > 0 ? events : whole.events,
      acks,
    };
  }

  /** A snapshot of the latest tick, as a spectator may see it at once. */
  seenByAnyone(whole: Snapshot): Snapshot {
    if (!this.hides(whole)) return whole;
    const { state, events } = this.#play.outlooks.seenByAnyone();
    return { ...whole, state, events, acks: [] };
  }

  /** For one that was made from `original`'s `save`, and must show each seat exactly the same. */
  takeSightFrom(original: Match): void {
    this.#play.outlooks.takeFrom(original.#play.outlooks);
  }

  /** Queues a command of the game. Whether now or at the next tick, a refusal goes to `refused`. */
  order(
    player: PlayerId,
    command: GameTypes['command'],
    refused: Order['refused'],
    applied?: Order['applied'],
  ): void {
    const seat = this.#playingSeat(player);
    if (seat.refusal) refused(seat.refusal);
    else this.#play.order({ seat: seat.value, command, refused, applied });
  }

  /** The places that players have pointed out, on any team. */
  get marks(): Mark[] {
    return this.table.playing ? this.#play.marks.all : [];
  }

  /** Points out a place to the player's team. */
  mark(player: PlayerId, { x, y }: Pick<Mark, 'x' | 'y'>): Checked<Mark> {
    const seat = this.#playingSeat(player);
    if (seat.refusal) return seat;
    const team = this.table.seats.find((taken) => taken.player === player)?.team;
    if (team === undefined) return { refusal: NO_TEAMS };
    const mark = { seat: seat.value, x, y, tick: this.#play.tick };
    return this.#play.marks.place(team, mark) ? { value: mark } : { refusal: TOO_MANY_MARKS };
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

  /** For the host: judges the round now, as its time limit would. */
  finish(): Refusal | undefined {
    if (!this.table.playing || this.#play.tick === 0)
      return refuse('not_playing', 'no round is being played there');
    this.table.resume();
    this.#snapshot = this.#step('finished');
    return undefined;
  }

  rename(renaming: Renaming): void {
    this.table.rename(renaming);
    this.#play.amend((who) => renaming.entry(who));
  }

  /** For a round with no server, in which nobody needs one. */
  skipCountdown(): void {
    while (this.table.view.phase === 'countdown') {
      this.tick(0);
      this.table.skipCountdown();
    }
  }

  /** A round that sleeps plays its next tick, so that someone who has just come learns the time. */
  rouse(): void {
    this.#roused = true;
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
      this.#play = this.#deal(snapshot.round);
      this.#snapshot = this.#capture(snapshot.round + 1, []);
    } else if (wasRunning) {
      if (this.#roused || table.view !== snapshot.table || !this.#play.sleep()) this.#snapshot = this.#step();
      this.#roused = false;
    } else if (table.view !== snapshot.table) {
      this.#snapshot = { ...snapshot, table: table.view, events: [] };
    }
    return this.#snapshot;
  }

  /** In place of `tick`, for a round that is played in lock-step. `each` is given every tick of the turn. */
  turn(each?: (snapshot: Snapshot) => void): void {
    const { round } = this.#snapshot;
    this.#snapshot = this.#judge(this.#play.turn(each && ((events) => each(this.#capture(round, events)))));
    each?.(this.#snapshot);
  }

  #step(cutShort?: CutShort): Snapshot {
    return this.#judge(this.#play.step(), cutShort);
  }

  #judge(events: readonly unknown[], cutShort?: CutShort): Snapshot {
    const conclusion = this.#play.conclusion(this.table, cutShort);
    if (conclusion) this.table.finish(conclusion.result);
    const last = this.#capture(this.#snapshot.round, events);
    if (conclusion) this.#ended = { ...conclusion, last };
    return last;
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

  #deal(redeals = 0): Play {
    return Play.deal(this.#game, this.table.options, this.table.seats, this.#seed, redeals);
  }

  #capture(round: number, events: readonly unknown[]): Snapshot {
    const play = this.#play;
    return {
      table: this.table.view,
      map: play.round.map,
      round,
      tick: play.tick,
      state: play.outlooks.whole.state,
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
