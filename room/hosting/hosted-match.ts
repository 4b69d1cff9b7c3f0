// A match on the bus: its commands in, its feeds out, and its ticks from the room's clock. If
// anything in it throws, it ends alone.

import { randomInt } from 'node:crypto';
import type { Game } from '#common/game/contract.ts';
import { Match } from '#common/match/match.ts';
import { type LeaveReason, NOT_SEATED } from '#common/match/match-table.ts';
import type { MatchOptions } from '#common/match/options.ts';
import type { PlayerId, Seat } from '#common/match/seating.ts';
import { check, schemaFor } from '#common/protocol/check.ts';
import { type MatchCommand, matchCommands } from '#common/protocol/commands.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { MAIN_TABLE, type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { ChatLine, MatchListing } from '#common/protocol/view.ts';
import { ChatChannel } from '../chat/channel.ts';
import { InTurn } from '../in-turn.ts';
import { commandIn, type Request } from '../intake.ts';
import { Keeper, type KeptMatch } from '../keeping/keeper.ts';
import type { Host } from './host.ts';
import { InputTopics } from './input-topics.ts';
import { type Delivery, LiveFeed } from './live-feed.ts';
import { PublicFeed } from './public-feed.ts';

export const NO_SUCH_MATCH = refuse('no_such_match', 'there is no such match');

export interface Recovered {
  readonly kept: KeptMatch;
  readonly map: unknown;
  readonly chat: readonly ChatLine[];
}

export class HostedMatch {
  readonly address: MatchAddress;

  readonly #host: Host;
  readonly #game: Game;
  readonly #match: Match;
  readonly #public: PublicFeed;
  readonly #live: LiveFeed;
  readonly #inputs: InputTopics;
  readonly #keeper: Keeper;
  readonly #chat: ChatChannel;
  readonly #turns = new InTurn((error) => this.#close(error));
  /** Gone once the match has closed. */
  #stopTicking: (() => void) | undefined;

  constructor(host: Host, game: Game, code: string, options: MatchOptions, recovered?: Recovered) {
    const saved = recovered && { match: recovered.kept.match, map: recovered.map };
    this.address = { game: game.id, match: code };
    this.#host = host;
    this.#game = game;
    this.#match = new Match(
      { game, code, options, maps: host.maps, seed: randomInt(2 ** 32), now: host.clock.now, saved },
      {
        seated: (seat) => this.#public.announce(seat),
        unseated: (seat, reason) => this.#unseated(seat, reason),
      },
    );
    this.#public = new PublicFeed(host.bus, game, this.address, this.#match.snapshot);
    this.#live = new LiveFeed(host, game, this.address, this.#match.snapshot);
    for (const player of recovered?.kept.feeds ?? []) this.#live.add(player, { feed: true });
    const feeds = (): PlayerId[] => this.#live.feeds;
    this.#keeper = new Keeper(
      { host, game, match: this.#match, address: this.address, feeds },
      recovered?.kept,
    );
    this.#chat = new ChatChannel(host.bus, host.chatLog, topics.chat(this.address), recovered?.chat);
    this.#inputs = new InputTopics(host.bus, (player, packet) => {
      this.#match.table.heard(player);
      this.#match.steer(player, packet);
    });
    this.#stopTicking = host.clock.every(game.tickRate, (now) => this.#tick(now));
  }

  get options(): MatchOptions {
    return this.#match.table.options;
  }

  get listing(): MatchListing {
    const { game, match, title, phase, seats, players, map } = this.#match.table.view;
    const open = !this.#match.table.entryRefusal();
    return { game, match, title, phase, seats, players: players.length, map, open };
  }

  /** Any message from a key shows that its player is there, whichever topic it came on. */
  heard(player: PlayerId, name: string | undefined): void {
    this.#match.table.heard(player, name);
  }

  handle(request: Request): void {
    void this.#turns.run(async () => {
      const refusal = this.#stopTicking ? await this.#dispatch(request) : NO_SUCH_MATCH;
      if (refusal) request.refuse(refusal);
    });
  }

  /** Seats someone whom the lobby has sent. It answers `joined`, but leaves a refusal to the caller. */
  seat(request: Request, name: string, delivery: Delivery): Promise<Refusal | undefined> {
    return this.#turns.run(() => (this.#stopTicking ? this.#join(request, name, delivery) : NO_SUCH_MATCH));
  }

  /** Frees a seat once earlier commands are done, unless one of them has brought the player back. */
  evict(player: PlayerId, isElsewhere: () => boolean): void {
    void this.#turns.run(() => isElsewhere() && this.#match.table.command(player, { type: 'leave' }));
  }

  /** Stops it where it stands, to be recovered at the next start. */
  suspend(): void {
    this.#stopTicking?.();
    this.#stopTicking = undefined;
    this.#keeper.checkpoint();
  }

  #dispatch(request: Request): Refusal | undefined | Promise<Refusal | undefined> {
    const { player, type, message } = request;
    const { commands, steering } = this.#game;

    const orderSchema = schemaFor(commands?.schemas, type);
    if (orderSchema) {
      const order = check(orderSchema, message);
      return order.refusal ?? void this.#match.order(player, order.value, request.refuse);
    }
    if (steering && type === 'input') {
      const input = check(steering.schema, message);
      return input.refusal ?? this.#match.hold(player, input.value);
    }
    const gameTypes = [...Object.keys(commands?.schemas ?? {}), ...(steering ? ['input'] : [])];
    const command = commandIn<MatchCommand>(request, matchCommands, gameTypes);
    return command.refusal ?? this.#obey(request, command.value);
  }

  #obey(request: Request, command: MatchCommand): Refusal | undefined | Promise<Refusal | undefined> {
    const { player } = request;
    switch (command.type) {
      case 'ping':
        return void request.answer({ type: 'pong' });
      case 'join':
        return this.#join(request, command.name, command);
      case 'chat': {
        const name = this.#match.table.seats.find((seat) => seat.player === player)?.name;
        return name ? void this.#chat.say(name, command.text, request) : NOT_SEATED;
      }
      case 'chat_history':
        return void this.#chat.recount(request);
      case 'watch':
        return void this.#host.tell(player, this.#public.keyframe());
      case 'sync':
        if (this.#match.table.seatOf(player) === undefined) return NOT_SEATED;
        return void this.#host.tell(player, this.#live.keyframe());
      default:
        return this.#match.table.command(player, command);
    }
  }

  async #join(request: Request, name: string, delivery: Delivery): Promise<Refusal | undefined> {
    const { player } = request;
    const { table } = this.#match;
    // Asked first, so that a full table costs nobody their name or the seat that they have.
    const closed = table.seatOf(player) === undefined ? table.entryRefusal() : undefined;
    const refusal = closed ?? (await this.#host.admit(player, name, this.address));
    if (refusal) return refusal;

    const seat = table.join(player, name, request.account);
    if (seat.refusal) {
      this.#host.released(player, this.address, 'left');
      return seat.refusal;
    }
    const stream = this.#live.add(player, delivery);
    const input = stream && this.#game.steering && this.#inputs.open(player);
    request.answer({ type: 'joined', ...this.address, seat: seat.value, stream, input });
    return undefined;
  }

  #unseated({ player }: Seat, reason: LeaveReason): void {
    if (player === undefined) return;
    this.#live.remove(player);
    this.#inputs.close(player);
    if (reason !== 'left') this.#host.tell(player, { type: 'unseated', ...this.address, reason });
    this.#host.released(player, this.address, reason);
    // Whoever comes to the main table next starts a new conversation.
    if (this.#match.table.seats.length === 0) this.#chat.lines = [];
  }

  #tick(now: number): void {
    try {
      const snapshot = this.#keeper.tick(now);
      if (!snapshot) return;
      this.#live.tick(snapshot, now);
      this.#public.tick(snapshot, now);
    } catch (error) {
      this.#close(error);
    }
    const deserted = this.#match.table.seats.length === 0 && this.#turns.idle;
    if (deserted && this.address.match !== MAIN_TABLE) this.#close();
  }

  #close(error?: unknown): void {
    if (!this.#stopTicking) return;
    this.#stopTicking();
    this.#stopTicking = undefined;
    for (const seat of this.#match.table.seats) this.#unseated(seat, 'failed');
    this.#keeper.forget();
    this.#public.close();
    this.#host.closed(this.address, error);
  }
}
