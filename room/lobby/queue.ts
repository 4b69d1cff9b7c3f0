// Matchmaking: a line for each game, which is seated in order of arrival.

import type { Game } from '#common/game/contract.ts';
import { defaultOptions, type MatchOptions } from '#common/match/options.ts';
import { QueuePolicy } from '#common/match/policies/queue.ts';
import { GATHER_MS, PING_INTERVAL_MS, SILENCE_MS } from '#common/protocol/limits.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import type { LeaveReason } from '#common/protocol/view.ts';
import type { MatchRegistry } from '../match/registry.ts';
import { MATCH_FAILED } from '../match/runner.ts';
import type { Delivery, Person } from '../people/people.ts';
import type { Request } from '../people/request.ts';
import { GAME_OFF, type Rulings } from '../people/rulings.ts';

/** Someone who has missed a ping keeps their place, but is not matched until they are heard again. */
const DOUBT_MS = 1.5 * PING_INTERVAL_MS;

export interface Ticket {
  readonly person: Person;
  readonly game: Game;
  readonly request: Request;
  readonly delivery: Delivery;
}

export class Queue {
  readonly #games: readonly Game[];
  readonly #matches: MatchRegistry;
  readonly #rulings: Rulings;
  /** Every game's, first come first. */
  #tickets: Ticket[] = [];
  /** For each game that has enough people waiting: since when. */
  readonly #gathering = new Map<Game, number>();
  /** Kept for as long as its holder may be sent back. */
  readonly #used = new WeakMap<Person, { readonly ticket: Ticket; readonly table: MatchAddress }>();

  constructor(games: readonly Game[], matches: MatchRegistry, rulings: Rulings) {
    this.#rulings = rulings;
    this.#games = games;
    this.#matches = matches;
    matches.services.clock.every(10, () => this.#serve());
    matches.observe({
      admitted: (person) => this.#admitted(person),
      released: (person, reason) => this.#released(person, reason),
    });
  }

  /** Asking again for the same game keeps one's place. */
  add(ticket: Ticket): void {
    const held = this.#tickets.findIndex(
      ({ person, game }) => person === ticket.person && game === ticket.game,
    );
    if (held >= 0) {
      this.#tickets[held] = ticket;
    } else {
      this.remove(ticket.person);
      this.#tickets.push(ticket);
    }
    tellPage(ticket, 'queued');
    this.#serve();
  }

  remove(person: Person): void {
    this.#tickets = this.#tickets.filter((ticket) => ticket.person !== person);
  }

  gameOf(person: Person): string | undefined {
    return this.#tickets.find((ticket) => ticket.person === person)?.game.id;
  }

  #admitted(person: Person): void {
    this.remove(person);
    const used = this.#used.get(person);
    if (used && !sameMatch(person.seatedAt ?? {}, used.table)) this.#used.delete(person);
  }

  #released(person: Person, reason: LeaveReason): void {
    const ticket = this.#used.get(person)?.ticket;
    if (ticket && reason === 'requeued') this.#tickets.unshift(ticket);
  }

  #serve(): void {
    const { now } = this.#matches.services.clock;
    for (const ticket of this.#tickets) {
      const offered = this.#rulings.offers(ticket.game.id);
      if (offered && now - ticket.person.heardAt < SILENCE_MS) continue;
      this.remove(ticket.person);
      if (!offered && !ticket.delivery.stream) ticket.request.refuse(GAME_OFF);
      tellPage(ticket, 'unqueued');
    }
    for (const game of this.#games) this.#serveGame(game, now);
  }

  #serveGame(game: Game, now: number): void {
    const present = this.#tickets.filter(
      (ticket) => ticket.game === game && now - ticket.person.heardAt < DOUBT_MS,
    );
    if (present.length < game.seats.min) {
      this.#gathering.delete(game);
      return;
    }

    const options = defaultOptions(game, this.#matches.services.maps, 'Quick match');
    const since = this.#gathering.get(game) ?? now;
    this.#gathering.set(game, since);
    // Waiting for more is pointless where a table takes no more than it needs.
    if (options.seats > game.seats.min && now - since < GATHER_MS) return;
    this.#gathering.delete(game);
    for (const size of tableSizes(present.length, game.seats.min, options.seats)) {
      // They keep their places until a match ends.
      if (this.#matches.refusalFor(1)) return;
      this.#seat(game, options, present.splice(0, size));
    }
  }

  #seat(game: Game, options: MatchOptions, tickets: readonly Ticket[]): void {
    const match = this.#matches.tryCreate(game, { ...options, seats: tickets.length }, new QueuePolicy());
    for (const ticket of tickets) {
      const { person, request, delivery } = ticket;
      this.remove(person);
      if (match) this.#used.set(person, { ticket, table: match.address });
      const seated = match?.seat(request, person.name ?? '', delivery) ?? Promise.resolve(MATCH_FAILED);
      void seated.then((refusal) => refusal && request.refuse(refusal));
    }
  }
}

/** As few tables as will do, as even as can be. Those who would make too small a table wait on. */
export function tableSizes(waiting: number, min: number, max: number): number[] {
  const tables = Math.min(Math.ceil(waiting / max), Math.floor(waiting / min));
  return evenShares(Math.min(waiting, tables * max), tables);
}

/** Largest first. */
export function evenShares(seated: number, tables: number): number[] {
  return Array.from({ length: tables }, (_, table) => Math.floor((seated + tables - 1 - table) / tables));
}

/** A program's only answer is `joined`. A page has a screen to keep true. */
function tellPage({ game, request, delivery }: Ticket, type: 'queued' | 'unqueued'): void {
  if (delivery.stream) request.answer({ type, game: game.id });
}
