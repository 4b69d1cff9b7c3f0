// Makes the room's matches agree with the cup: it opens each table that has no result, seats its people, and starts it.
// It works from what it finds each time, so after a crash it simply goes on.

import { brokenOff } from '#common/cup/progress.ts';
import { type Cup, membersOf, planOf } from '#common/cup/record.ts';
import type { Game } from '#common/game/contract.ts';
import { changeOptions, defaultOptions } from '#common/match/options.ts';
import { CupPolicy } from '#common/match/policies/cup.ts';
import type { CupTerms } from '#common/match/policies/table-policy.ts';
import type { TableResult } from '#common/protocol/cups.ts';
import { numberedTitle } from '#common/protocol/given-names.ts';
import { CUP_GRACE_MS } from '#common/protocol/limits.ts';
import { sameMatch } from '#common/protocol/topics.ts';
import { TEAM_COUNTS } from '#common/protocol/view.ts';
import type { HostOrder, MatchHandle } from '../../match/handle.ts';
import type { MatchRegistry } from '../../match/registry.ts';
import type { Who } from '../../people/who.ts';
import { guestOf, vacate } from '../moving.ts';
import type { Attendance } from './attendance.ts';
import type { CupState, OpenTable } from './cup-state.ts';

/** Dealing a map takes time, which must not all fall between two ticks. */
const OPENED_AT_ONCE = 3;
/** A table whose match is lost this often is a draw. */
const MAX_OPENINGS = 3;

/** What is known of a table until it has a result. It need not outlast the process. */
interface Sitting {
  waitedMs: number;
  openings: number;
  /** Orders are on their way to its match. */
  busy: boolean;
  /** Those who have left it are not seated again unasked. */
  readonly leavers: Set<string | undefined>;
}

type Guest = CupTerms['guests'][number] & { readonly entrant: number };

export class CupTables {
  readonly #games: readonly Game[];
  readonly #who: Who;
  readonly #matches: MatchRegistry;
  readonly #state: CupState;
  readonly #attendance: Attendance;
  /** By table, in the round that is being played. */
  readonly #sittings = new Map<number, Sitting>();

  constructor(
    games: readonly Game[],
    who: Who,
    matches: MatchRegistry,
    state: CupState,
    attendance: Attendance,
  ) {
    this.#games = games;
    this.#who = who;
    this.#matches = matches;
    this.#state = state;
    this.#attendance = attendance;
    matches.observe({
      released: ({ person }, reason, address) => {
        const table = reason === 'left' ? state.openAt(address) : undefined;
        if (table) this.#sittingOf(table).leavers.add(person);
      },
    });
  }

  /** For a round that has just begun. Rounds that its people were in are broken off, rather than lost. */
  gather(cup: Cup): void {
    const { names, clients } = this.#who;
    this.#sittings.clear();
    const guests = this.#state.openTables.flatMap((table) => this.#guestsOf(cup, table));
    void vacate(
      clients,
      this.#matches,
      guests.flatMap(({ person }) => names.clientsOf(person)),
    );
  }

  /** Its match is of no more use. Call it once the table is no longer linked to that, so that its end counts for nothing. */
  async discard({ index, address }: OpenTable): Promise<void> {
    this.#sittings.delete(index.table);
    await this.#matches.find(address)?.end('ended');
  }

  /** In a pause `ms` is 0, and no table starts. */
  tick(cup: Cup, ms: number): void {
    const open = this.#state.openTables;
    for (const at of this.#sittings.keys())
      if (!open.some(({ index }) => index.table === at)) this.#sittings.delete(at);
    let allowance = OPENED_AT_ONCE;
    for (const table of open) {
      const sitting = this.#sittingOf(table);
      const match = this.#matches.find(table.address);
      if (match?.report.row.cup === cup.id) this.#attend(cup, table, sitting, match, ms);
      else if (allowance > 0 && this.#open(cup, table, sitting, ms)) allowance--;
    }
  }

  #sittingOf({ index }: OpenTable): Sitting {
    const sitting = this.#sittings.get(index.table) ?? {
      waitedMs: 0,
      openings: 0,
      busy: false,
      leavers: new Set(),
    };
    this.#sittings.set(index.table, sitting);
    return sitting;
  }

  /** In a round of teams, a fixed team is one. Persons are dealt to the teams in turn. */
  #guestsOf(cup: Cup, { entrants, index }: OpenTable): Guest[] {
    const { teams } = planOf(cup, index.round);
    return entrants.flatMap((entrant, at) =>
      membersOf(cup, entrant).map((id) => ({
        person: this.#who.people.get(id)?.id ?? id,
        team: teams > 0 ? at % teams : undefined,
        entrant,
      })),
    );
  }

  /** Those who may yet come. */
  #expected(cup: Cup, table: OpenTable, { leavers }: Sitting): Guest[] {
    return this.#guestsOf(cup, table).filter(
      ({ person }) => !this.#attendance.isAway(person) && !leavers.has(person),
    );
  }

  /** Where only places count, one entrant alone has nothing to play for. */
  #walkover({ format }: Cup, { entrants }: OpenTable, guests: readonly Guest[]): TableResult | undefined {
    const present = new Set(guests.map(({ entrant }) => entrant));
    if (present.size >= (format === 'points' ? 1 : Math.min(2, entrants.length))) return undefined;
    return { places: entrants.map((entrant) => (present.has(entrant) ? 1 : null)), by: 'walkover' };
  }

  /** False if it did nothing. */
  #open(cup: Cup, table: OpenTable, sitting: Sitting, ms: number): boolean {
    const expected = this.#expected(cup, table, sitting);
    const walkover = this.#walkover(cup, table, expected);
    if (walkover && ms > 0) this.#state.changeTable(table.index, { result: walkover });
    if (walkover) return ms > 0;
    if (!expected.some(({ person }) => this.#attendance.keyOf(person)) || !this.#makeRoom()) return false;

    const match = sitting.openings++ < MAX_OPENINGS ? this.#create(cup, table) : undefined;
    this.#state.changeTable(
      table.index,
      match ? { match: match.address.match } : { result: brokenOff(table) },
    );
    sitting.waitedMs = 0;
    if (match) this.#attend(cup, table, sitting, match, 0);
    return true;
  }

  /** A table that has shown its result gives way. */
  #makeRoom(): boolean {
    const refusal = this.#matches.refusalFor(1);
    if (refusal?.code !== 'too_many_matches') return !refusal;
    void this.#matches.all.find(({ report: { row } }) => row.cup && row.phase === 'finished')?.end('ended');
    return false;
  }

  #create(cup: Cup, table: OpenTable): MatchHandle | undefined {
    const { maps } = this.#matches.services;
    const { game: id, map, settings, teams: planned } = planOf(cup, table.index.round);
    const game = this.#games.find((one) => one.id === id);
    if (!game) return undefined;
    const guests = this.#guestsOf(cup, table);
    const teams =
      TEAM_COUNTS.findLast((count) => count <= Math.min(planned, Math.max(2, table.entrants.length))) ?? 0;
    const largest = Math.max(
      ...guests.map(({ team }) => guests.filter((other) => other.team === team).length),
    );
    const wanted = Math.max(game.seats.min, Math.max(1, teams) * largest);
    const usual = defaultOptions(game, maps, numberedTitle(table.index.table + 1));
    // A published map may have been taken down, or have shrunk, since the cup began.
    const [options] = [map, undefined]
      .flatMap(
        (choice) =>
          changeOptions(game, maps, usual, { map: choice, settings: { ...settings }, teams }).value ?? [],
      )
      .filter(({ seats }) => seats >= guests.length);
    const policy = new CupPolicy({
      cup: cup.id,
      guests: guests.map(({ person, team }) => ({ person, team })),
    });
    return (
      options && this.#matches.tryCreate(game, { ...options, seats: Math.min(wanted, options.seats) }, policy)
    );
  }

  #attend(cup: Cup, table: OpenTable, sitting: Sitting, match: MatchHandle, ms: number): void {
    const { phase, paused } = match.report.row;
    if (sitting.busy || phase !== 'waiting') return;
    const isSeated = ({ person }: Guest): boolean =>
      this.#who.names.clientsOf(person).some(({ seatedAt }) => sameMatch(seatedAt ?? {}, match.address));
    const expected = this.#expected(cup, table, sitting);
    const arriving = expected.flatMap((guest) =>
      isSeated(guest) ? [] : (this.#attendance.keyOf(guest.person) ?? []),
    );
    const running = ms > 0 && !paused;
    if (running) sitting.waitedMs += ms;
    const patient = sitting.waitedMs < CUP_GRACE_MS;

    if (arriving.length > 0 && patient) {
      void this.#direct(sitting, match, [
        { type: 'deal', guests: arriving.map((client) => guestOf(client)) },
      ]);
      return;
    }
    const ready = expected.every((guest) => isSeated(guest) && this.#attendance.keyOf(guest.person));
    if (!running || (patient && !ready)) return;
    const walkover = this.#walkover(cup, table, this.#guestsOf(cup, table).filter(isSeated));
    if (walkover) {
      this.#state.changeTable(table.index, { result: walkover });
      void this.discard(table);
    } else {
      void this.#direct(sitting, match, [{ type: 'deal', guests: [], level: cup.level }, { type: 'start' }]);
    }
  }

  async #direct(sitting: Sitting, match: MatchHandle, orders: readonly HostOrder[]): Promise<void> {
    sitting.busy = true;
    await Promise.all(orders.map((order) => match.direct(order)));
    sitting.busy = false;
  }
}
