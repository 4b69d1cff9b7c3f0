// Runs one cup at a time: it keeps the time between rounds, and carries out what the host asks of a cup.

import { correct, enter, replay, withdraw } from '#common/cup/corrections.ts';
import { advance, begin, close, phaseOf } from '#common/cup/progress.ts';
import { type Cup, membersOf } from '#common/cup/record.ts';
import type { Game } from '#common/game/contract.ts';
import type { Renaming } from '#common/match/renaming.ts';
import type { CheckedAction, Overview } from '#common/protocol/console.ts';
import type { CupStatus } from '#common/protocol/cups.ts';
import { CUP_GRACE_MS, FIRST_DRAW_SECONDS, MOVE_ON_MS } from '#common/protocol/limits.ts';
import { refused } from '#common/protocol/refusals.ts';
import type { Person } from '#room/store/person.ts';
import type { MatchRegistry } from '../../match/registry.ts';
import type { Who } from '../../people/who.ts';
import type { CupStore } from '../../store/cups.ts';
import type { WriteQueue } from '../../store/write-queue.ts';
import { findPerson } from '../host/class-list.ts';
import { Attendance } from './attendance.ts';
import { CupShow } from './cup-show.ts';
import { CupState } from './cup-state.ts';
import { CupTables } from './cup-tables.ts';
import { type CupOrder, newCup } from './new-cup.ts';

const BEATS_A_SECOND = 10;
const PODIUM_MS = 10 * 60_000;
/** A draw that someone's return has changed is shown for at least this long. */
const REDRAW_MS = 5000;

export type CupAction = Extract<
  CheckedAction,
  { type: 'next_round' | 'end_cup' | 'hide_cup' | 'correct' | 'replay_table' | 'enter' | 'withdraw' }
>;

export class Cups {
  readonly #games: readonly Game[];
  readonly #who: Who;
  readonly #matches: MatchRegistry;
  readonly #store: CupStore;
  readonly #writeQueue: WriteQueue;
  readonly #attendance: Attendance;
  readonly #state: CupState;
  readonly #tables: CupTables;
  readonly #show: CupShow;
  /** For how long the cup has been in its phase, without its pauses. */
  #phase = { key: '', ms: 0 };

  constructor(
    games: readonly Game[],
    who: Who,
    matches: MatchRegistry,
    store: CupStore,
    writeQueue: WriteQueue,
  ) {
    this.#games = games;
    this.#who = who;
    this.#matches = matches;
    this.#store = store;
    this.#writeQueue = writeQueue;
    this.#attendance = new Attendance(who);
    this.#state = new CupState(who.people, this.#attendance, writeQueue);
    this.#tables = new CupTables(games, who, matches, this.#state, this.#attendance);
    this.#show = new CupShow(matches.services.bus, who, store);
  }

  /** Call it before any match can end. */
  async recover(): Promise<void> {
    const cup = await this.#store.latest();
    this.#state.cup = cup;
    const last = cup?.rounds.at(-1);
    const drawn = [...(last?.byes ?? []), ...(last?.tables.flatMap(({ entrants }) => entrants) ?? [])];
    if (cup) this.#attendance.reset(cup, (entrant) => drawn.includes(entrant));
    if (cup?.endedAt) this.#phase = { key: phaseKey(cup), ms: Date.now() - cup.endedAt };
  }

  run(): void {
    this.#matches.services.clock.every(BEATS_A_SECOND, (now) => this.#tick(now, 1000 / BEATS_A_SECOND));
    this.#matches.services.clock.every(1, () => this.#state.cup && this.#clearAway(this.#state.cup));
  }

  get overview(): Overview['cup'] {
    const cup = this.#onShow;
    if (!cup) return null;
    return { ...this.#store.view(cup, 'host'), revision: this.#show.of(cup).revision, ...this.#clockOf(cup) };
  }

  /** The latest may be ahead of the disk. */
  async get(id: string): Promise<Cup> {
    return this.#state.cup?.id === id ? this.#state.cup : this.#store.get(id);
  }

  /** Its view. */
  async json(id: string): Promise<string> {
    const cup = await this.get(id);
    return cup === this.#state.cup ? this.#show.of(cup).json : JSON.stringify(this.#store.view(cup));
  }

  rename(renaming: Renaming): void {
    if (this.#state.cup) this.#state.commit(renaming.cup(this.#state.cup));
  }

  /** Gives its id. */
  async start(order: CupOrder): Promise<string> {
    const cup = await newCup(order, this.#games, this.#who, this.#matches.services);
    if (this.#state.running) throw refused('cup_running', 'Another cup is running. End it first.');
    this.#attendance.reset(cup, () => false);
    this.#state.commit(cup);
    return cup.id;
  }

  async act(action: CupAction): Promise<void> {
    const state = this.#state;
    switch (action.type) {
      case 'next_round':
        if (phaseOf(this.#running) === 'playing')
          throw refused('match_started', 'A round of the cup is being played.');
        return this.#begin(this.#running);
      case 'end_cup':
        if (this.#latest.endedAt !== null) return undefined;
        state.commit({ ...this.#running, closing: true });
        return this.#close();
      case 'hide_cup':
        if (this.#latest.endedAt === null) throw refused('cup_running', 'The cup is running. End it first.');
        this.#phase = { key: phaseKey(this.#latest), ms: PODIUM_MS };
        return undefined;
      case 'correct':
      case 'replay_table':
        return this.#amend(action);
      case 'enter':
        return state.commit(enter(this.#running, this.#idIn(this.#running, action.person), Date.now()));
      case 'withdraw':
        return state.commit(withdraw(this.#running, this.#idIn(this.#running, action.person), Date.now()));
    }
  }

  get #latest(): Cup {
    if (this.#state.cup) return this.#state.cup;
    throw refused('no_such_cup', 'No cup has been started.');
  }

  get #running(): Cup {
    if (this.#state.running) return this.#state.running;
    throw refused('no_such_cup', 'No cup is running.');
  }

  get #onShow(): Cup | undefined {
    const { cup } = this.#state;
    return cup && (cup.endedAt === null || this.#msIn(cup) < PODIUM_MS) ? cup : undefined;
  }

  #msIn(cup: Cup): number {
    return this.#phase.key === phaseKey(cup) ? this.#phase.ms : 0;
  }

  #clockOf(cup: Cup): Pick<CupStatus, 'startsIn' | 'paused'> {
    const left = breakMs(cup) - this.#msIn(cup);
    const startsIn = left === Infinity ? null : Math.max(0, Math.ceil(left / 1000));
    return { startsIn, paused: cup.endedAt === null && this.#who.rulings.switches.paused };
  }

  /** The id under which the cup has them, which a merge may have made a former one. */
  #idIn({ entrants, withdrawn }: Cup, id: string): string {
    const person = findPerson(this.#who.people, id);
    const own = entrants
      .flatMap(({ people }) => people)
      .filter((one) => this.#who.people.get(one) === person);
    return own.find((one) => !withdrawn.includes(one)) ?? own[0] ?? person.id;
  }

  async #amend(action: Extract<CupAction, { round: number }>): Promise<void> {
    const index = { round: action.round - 1, table: action.table - 1 };
    const change = (cup: Cup): Cup =>
      action.type === 'correct'
        ? correct(cup, index, action.places, Date.now())
        : replay(cup, index, Date.now());
    if (action.type === 'correct' && action.cup !== undefined && action.cup !== this.#latest.id) {
      await this.#writeQueue.flush();
      this.#writeQueue.putCup(advance(change(await this.#store.get(action.cup)), new Set(), Date.now()));
      return;
    }
    const open = this.#state.openTables.find(
      (one) => one.index.round === index.round && one.index.table === index.table,
    );
    this.#state.commit(change(this.#latest));
    if (open) await this.#tables.discard(open);
  }

  #begin(cup: Cup): void {
    this.#state.commit(begin(cup));
    this.#tables.gather(cup);
  }

  /** Judges the tables that are playing. Once those have their results, the rest are given up. */
  async #close(): Promise<void> {
    const judged = this.#state.openTables.map(({ address }) =>
      this.#matches.find(address)?.direct({ type: 'finish' }),
    );
    await Promise.all(judged);
    const [cup, open] = [this.#state.running, this.#state.openTables];
    // A worker's result follows its answer.
    const awaited = open.some(({ address }) => (this.#matches.find(address)?.report.row.seconds ?? 0) > 0);
    if (!cup?.closing || awaited) return;
    this.#state.commit(close(cup));
    await Promise.all(open.map((table) => this.#tables.discard(table)));
  }

  #tick(now: number, beatMs: number): void {
    const running = this.#state.running;
    if (running) this.#noteAttendance(running, beatMs);
    const { cup } = this.#state;
    if (!cup) return;
    // With nobody there the network is down, and the cup must not run through its rounds.
    const stands = cup.endedAt === null && (this.#who.rulings.switches.paused || this.#attendance.deserted);
    const ms = stands ? 0 : beatMs;
    this.#phase = { key: phaseKey(cup), ms: this.#msIn(cup) + ms };

    if (cup.endedAt === null && cup.closing) void this.#close();
    else if (phaseOf(cup) === 'playing') this.#tables.tick(cup, ms);
    else if (!stands && this.#phase.ms >= breakMs(cup)) this.#begin(cup);
    const shown = this.#onShow;
    if (shown) this.#show.tell(shown, this.#clockOf(shown), now);
  }

  #noteAttendance(cup: Cup, ms: number): void {
    const { away } = this.#attendance;
    this.#attendance.tick(cup, ms);
    // Someone who was erased, or whom a merge has made the same person as another, has no seat of their own.
    const seen = new Set<Person | undefined>([undefined]);
    const lost = cup.entrants
      .flatMap((_, entrant) => membersOf(cup, entrant))
      .find((id) => seen.size === seen.add(this.#who.people.get(id)).size);
    if (lost !== undefined) {
      this.#state.commit(withdraw(cup, lost, Date.now()));
    } else if (away !== this.#attendance.away && phaseOf(cup) === 'waiting' && cup.format !== 'knockout') {
      this.#state.commit(cup);
      const returned = [...away].some((entrant) => !this.#attendance.away.has(entrant));
      if (returned) this.#phase.ms = Math.min(this.#phase.ms, Math.max(0, breakMs(cup) - REDRAW_MS));
    }
  }

  /** Ends the tables that a crash has left without a place in the cup, and after the cup those where programs still sit. */
  #clearAway(cup: Cup): void {
    const own = new Set(cup.rounds.flatMap(({ tables }) => tables.map(({ match }) => match)));
    const over = cup.endedAt !== null && this.#msIn(cup) > MOVE_ON_MS + CUP_GRACE_MS;
    for (const match of this.#matches.all) {
      const { row } = match.report;
      if (row.cup && (over || (row.phase !== 'finished' && !own.has(row.match)))) void match.end('ended');
    }
  }
}

function phaseKey(cup: Cup): string {
  return `${cup.id} ${cup.rounds.length} ${phaseOf(cup)}`;
}

/** How long the round that is waiting does so. The host's word to start the cup stands for the first. */
function breakMs(cup: Cup): number {
  if (phaseOf(cup) !== 'waiting') return Infinity;
  return 1000 * (cup.auto ?? (cup.rounds.length === 1 ? FIRST_DRAW_SECONDS : Infinity));
}
