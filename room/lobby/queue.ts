// Matchmaking: a line for each game and number of teams, which is seated in order of arrival, and each game's ladder.

import type { Game } from '#common/game/contract.ts';
import { evenShares } from '#common/match/dealing.ts';
import { defaultOptions, type MatchOptions } from '#common/match/options.ts';
import { LadderPolicy } from '#common/match/policies/ladder.ts';
import { QueuePolicy } from '#common/match/policies/queue.ts';
import type { TablePolicy } from '#common/match/policies/table-policy.ts';
import { LADDER_TITLE, QUEUE_TITLE } from '#common/protocol/given-names.ts';
import { GATHER_MS, PING_INTERVAL_MS, SILENCE_MS } from '#common/protocol/limits.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import { TEAM_COUNTS, type TeamCount } from '#common/protocol/view.ts';
import type { MatchRegistry } from '../match/registry.ts';
import { MATCH_FAILED } from '../match/runner.ts';
import type { Client, Delivery } from '../people/clients.ts';
import { answerable, type Request } from '../people/request.ts';
import { GAME_OFF } from '../people/rulings.ts';
import type { Who } from '../people/who.ts';
import { pairByRating } from './ladder.ts';

/** Someone who has missed a ping keeps their place, but is not matched until they are heard again. */
const DOUBT_MS = 1.5 * PING_INTERVAL_MS;

export interface Ticket {
  readonly client: Client;
  readonly game: Game;
  readonly teams: TeamCount;
  readonly ladder: boolean;
  readonly request: Request;
  readonly delivery: Delivery;
}

/** What the ladder knows of someone who is on it. `rating` is read anew each time that they come back. */
interface Rung {
  readonly since: number;
  readonly lastOpponent?: string;
  rating?: number;
}

export class Queue {
  readonly #games: readonly Game[];
  readonly #who: Who;
  readonly #matches: MatchRegistry;
  readonly #ladderTables: number;
  /** Every game's, first come first. */
  #tickets: Ticket[] = [];
  /** For each line that has enough people waiting: since when. */
  readonly #gathering = new Map<string, number>();
  /** Kept for as long as its holder may be sent back. */
  readonly #used = new WeakMap<Client, { readonly ticket: Ticket; readonly table: MatchAddress }>();

  readonly #rungs = new WeakMap<Client, Rung>();

  constructor(games: readonly Game[], who: Who, matches: MatchRegistry, ladderTables: number) {
    this.#who = who;
    this.#ladderTables = ladderTables;
    this.#games = games;
    this.#matches = matches;
    matches.services.clock.every(10, () => this.#serve());
    matches.observe({
      admitted: (client) => this.#admitted(client),
      released: (client, reason, address) => reason === 'requeued' && this.#sentBack(client, address),
    });
  }

  /** Asking again for the same game keeps one's place. */
  add(ticket: Ticket): void {
    this.#displaceTwins(ticket.client);
    const held = this.#tickets.findIndex(
      ({ client, game, teams, ladder }) =>
        client === ticket.client &&
        game === ticket.game &&
        teams === ticket.teams &&
        ladder === ticket.ladder,
    );
    if (held >= 0) {
      this.#tickets[held] = ticket;
    } else {
      this.remove(ticket.client);
      this.#tickets.push(ticket);
      if (ticket.ladder) this.#stepOn(ticket);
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
    const twins: Client[] = this.#who.names.twinsOf(client);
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

  /** The queue takes them first, and the ladder last. After a restart there is only the table to go by. */
  #sentBack(client: Client, address: MatchAddress): void {
    const match = this.#matches.find(address);
    if (!match) return;
    const ticket = this.#used.get(client)?.ticket ?? {
      client,
      game: match.game,
      teams: match.options.teams,
      ladder: match.report.row.ladder ?? false,
      request: answerable({ player: client.id, command: {} }, undefined, (answer) =>
        this.#who.clients.tell(client.id, answer),
      ),
      delivery: client.delivery ?? {},
    };
    this.#tickets.splice(ticket.ladder ? this.#tickets.length : 0, 0, ticket);
    if (ticket.ladder) this.#stepOn(ticket);
  }

  #serve(): void {
    const { now } = this.#matches.services.clock;
    for (const ticket of this.#tickets) {
      const offered = this.#who.rulings.offers(ticket.game.id);
      if (offered && now - ticket.client.heardAt < SILENCE_MS) continue;
      this.remove(ticket.client);
      if (!offered && !ticket.delivery.stream) ticket.request.refuse(GAME_OFF);
      tellPage(ticket, 'unqueued');
    }
    for (const game of this.#games) for (const teams of TEAM_COUNTS) this.#serveLine(game, teams, now);
    // The game with the longest wait has the first claim on a table.
    const climbed = this.#tickets.flatMap(({ game, ladder }) => (ladder ? game : []));
    for (const game of new Set(climbed)) this.#serveLadder(game, now);
  }

  #stepOn({ client, game }: Ticket): void {
    const { clock, ratings } = this.#matches.services;
    const rung: Rung = { since: clock.now, lastOpponent: this.#rungs.get(client)?.lastOpponent };
    this.#rungs.set(client, rung);
    void ratings(game.id, [client.person ?? '']).then((shown) => (rung.rating = shown?.[0] ?? 0));
  }

  #serveLadder(game: Game, now: number): void {
    const waiting = this.#tickets.flatMap((ticket) => {
      const { heardAt, person = '' } = ticket.client;
      const { since = now, rating, lastOpponent } = this.#rungs.get(ticket.client) ?? {};
      const due = ticket.ladder && ticket.game === game && rating !== undefined && now - heardAt < DOUBT_MS;
      return due ? { ticket, person, rating, lastOpponent, waitedMs: now - since } : [];
    });
    if (waiting.length < 2 || this.#who.rulings.switches.paused) return;
    const tables = this.#matches.all.filter(({ report }) => report.row.ladder);
    const othersDue = tables.some((table) => table.game === game);
    const options = defaultOptions(game, this.#matches.services.maps, LADDER_TITLE);
    for (const pair of pairByRating(waiting, othersDue, this.#ladderTables - tables.length)) {
      if (this.#matches.refusalFor(1)) return;
      for (const [at, { ticket }] of pair.entries())
        this.#rungs.set(ticket.client, { since: now, lastOpponent: pair[1 - at]?.person });
      this.#seat(
        game,
        options,
        pair.map(({ ticket }) => ticket),
        new LadderPolicy(),
      );
    }
  }

  #serveLine(game: Game, teams: TeamCount, now: number): void {
    const line = `${game.id} ${teams}`;
    const present = this.#tickets.filter(
      (ticket) =>
        !ticket.ladder &&
        ticket.game === game &&
        ticket.teams === teams &&
        now - ticket.client.heardAt < DOUBT_MS,
    );
    if (present.length < game.seats.min) {
      this.#gathering.delete(line);
      return;
    }

    const options = { ...defaultOptions(game, this.#matches.services.maps, QUEUE_TITLE), teams };
    const since = this.#gathering.get(line) ?? now;
    this.#gathering.set(line, since);
    // Waiting for more is pointless where a table takes no more than it needs.
    if (options.seats > game.seats.min && now - since < GATHER_MS) return;
    this.#gathering.delete(line);
    for (const size of tableSizes(present.length, game.seats.min, options.seats)) {
      // They keep their places until a match ends.
      if (this.#matches.refusalFor(1)) return;
      this.#seat(game, options, present.splice(0, size), new QueuePolicy());
    }
  }

  #seat(game: Game, options: MatchOptions, tickets: readonly Ticket[], policy: TablePolicy): void {
    const { teams } = options;
    // Bots make the teams even, and give everyone a team-mate.
    const wanted = teams === 0 ? tickets.length : teams * Math.max(2, Math.ceil(tickets.length / teams));
    const seats = Math.min(options.seats, wanted);
    const match = this.#matches.tryCreate(game, { ...options, seats }, policy);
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

/** In the queue, a program's only answer is `joined`. A page has a screen to keep true, and an MQTT 5 request waits. */
function tellPage({ game, request, delivery, ladder }: Ticket, type: 'queued' | 'unqueued'): void {
  if (delivery.stream || ladder || request.reply) request.answer({ type, game: game.id });
}
