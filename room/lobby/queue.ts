// Matchmaking: a line for each game and number of teams, which is seated in order of arrival.

import type { Game } from '#common/game/contract.ts';
import { evenShares } from '#common/match/dealing.ts';
import { defaultOptions, type MatchOptions } from '#common/match/options.ts';
import { QueuePolicy } from '#common/match/policies/queue.ts';
import { GATHER_MS, PING_INTERVAL_MS, SILENCE_MS } from '#common/protocol/limits.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import { type LeaveReason, TEAM_COUNTS, type TeamCount } from '#common/protocol/view.ts';
import type { MatchRegistry } from '../match/registry.ts';
import { MATCH_FAILED } from '../match/runner.ts';
import type { Client, Delivery } from '../people/clients.ts';
import type { Names } from '../people/names.ts';
import type { Request } from '../people/request.ts';
import { GAME_OFF, type Rulings } from '../people/rulings.ts';

/** Someone who has missed a ping keeps their place, but is not matched until they are heard again. */
const DOUBT_MS = 1.5 * PING_INTERVAL_MS;

export interface Ticket {
  readonly client: Client;
  readonly game: Game;
  readonly teams: TeamCount;
  readonly request: Request;
  readonly delivery: Delivery;
}

export class Queue {
  readonly #games: readonly Game[];
  readonly #names: Names;
  readonly #matches: MatchRegistry;
  readonly #rulings: Rulings;
  /** Every game's, first come first. */
  #tickets: Ticket[] = [];
  /** For each line that has enough people waiting: since when. */
  readonly #gathering = new Map<string, number>();
  /** Kept for as long as its holder may be sent back. */
  readonly #used = new WeakMap<Client, { readonly ticket: Ticket; readonly table: MatchAddress }>();

  constructor(games: readonly Game[], names: Names, matches: MatchRegistry, rulings: Rulings) {
    this.#names = names;
    this.#rulings = rulings;
    this.#games = games;
    this.#matches = matches;
    matches.services.clock.every(10, () => this.#serve());
    matches.observe({
      admitted: (client) => this.#admitted(client),
      released: (client, reason) => this.#released(client, reason),
    });
  }

  /** Asking again for the same game keeps one's place. */
  add(ticket: Ticket): void {
    this.#displaceTwins(ticket.client);
    const held = this.#tickets.findIndex(
      ({ client, game, teams }) => client === ticket.client && game === ticket.game && teams === ticket.teams,
    );
    if (held >= 0) {
      this.#tickets[held] = ticket;
    } else {
      this.remove(ticket.client);
      this.#tickets.push(ticket);
    }
    tellPage(ticket, 'queued');
    this.#serve();
  }

  remove(client: Client): void {
    this.#tickets = this.#tickets.filter((ticket) => ticket.client !== client);
  }

  gameOf(client: Client): string | undefined {
    return this.#tickets.find((ticket) => ticket.client === client)?.game.id;
  }

  #displaceTwins(client: Client): void {
    const twins: Client[] = this.#names.twinsOf(client);
    for (const { client: twin, request, delivery } of this.#tickets.filter((one) =>
      twins.includes(one.client),
    )) {
      this.remove(twin);
      if (delivery.stream) request.answer({ type: 'queue_moved' });
    }
  }

  #admitted(client: Client): void {
    this.#displaceTwins(client);
    this.remove(client);
    const used = this.#used.get(client);
    if (used && !sameMatch(client.seatedAt ?? {}, used.table)) this.#used.delete(client);
  }

  #released(client: Client, reason: LeaveReason): void {
    const ticket = this.#used.get(client)?.ticket;
    if (ticket && reason === 'requeued') this.#tickets.unshift(ticket);
  }

  #serve(): void {
    const { now } = this.#matches.services.clock;
    for (const ticket of this.#tickets) {
      const offered = this.#rulings.offers(ticket.game.id);
      if (offered && now - ticket.client.heardAt < SILENCE_MS) continue;
      this.remove(ticket.client);
      if (!offered && !ticket.delivery.stream) ticket.request.refuse(GAME_OFF);
      tellPage(ticket, 'unqueued');
    }
    for (const game of this.#games) for (const teams of TEAM_COUNTS) this.#serveLine(game, teams, now);
  }

  #serveLine(game: Game, teams: TeamCount, now: number): void {
    const line = `${game.id} ${teams}`;
    const present = this.#tickets.filter(
      (ticket) => ticket.game === game && ticket.teams === teams && now - ticket.client.heardAt < DOUBT_MS,
    );
    if (present.length < game.seats.min) {
      this.#gathering.delete(line);
      return;
    }

    const options = { ...defaultOptions(game, this.#matches.services.maps, 'Quick match'), teams };
    const since = this.#gathering.get(line) ?? now;
    this.#gathering.set(line, since);
    // Waiting for more is pointless where a table takes no more than it needs.
    if (options.seats > game.seats.min && now - since < GATHER_MS) return;
    this.#gathering.delete(line);
    for (const size of tableSizes(present.length, game.seats.min, options.seats)) {
      // They keep their places until a match ends.
      if (this.#matches.refusalFor(1)) return;
      this.#seat(game, options, present.splice(0, size));
    }
  }

  #seat(game: Game, options: MatchOptions, tickets: readonly Ticket[]): void {
    const { teams } = options;
    // Bots make the teams even, and give everyone a team-mate.
    const wanted = teams === 0 ? tickets.length : teams * Math.max(2, Math.ceil(tickets.length / teams));
    const seats = Math.min(options.seats, wanted);
    const match = this.#matches.tryCreate(game, { ...options, seats }, new QueuePolicy());
    for (const ticket of tickets) {
      const { client, request, delivery } = ticket;
      this.remove(client);
      if (match) this.#used.set(client, { ticket, table: match.address });
      const seated = match?.seat(request, client.name ?? '', delivery) ?? Promise.resolve(MATCH_FAILED);
      void seated.then((refusal) => refusal && request.refuse(refusal));
    }
    if (teams > 0) void match?.direct({ type: 'make_teams' });
  }
}

/** As few tables as will do, as even as can be. Those who would make too small a table wait on. */
export function tableSizes(waiting: number, min: number, max: number): number[] {
  const tables = Math.min(Math.ceil(waiting / max), Math.floor(waiting / min));
  return evenShares(Math.min(waiting, tables * max), tables);
}

/** A program's only answer is `joined`. A page has a screen to keep true. */
function tellPage({ game, request, delivery }: Ticket, type: 'queued' | 'unqueued'): void {
  if (delivery.stream) request.answer({ type, game: game.id });
}
