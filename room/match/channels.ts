// A match with all that carries it to people, and the comings and goings that touch each of those.

import { randomInt } from 'node:crypto';
import type { Game } from '#common/game/contract.ts';
import { Match } from '#common/match/match.ts';
import type { Renaming } from '#common/match/renaming.ts';
import type { PlayerId, Seat } from '#common/match/seating.ts';
import type { Joined } from '#common/protocol/answers.ts';
import type { Checked } from '#common/protocol/check.ts';
import { refuse } from '#common/protocol/refusals.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { LeaveReason } from '#common/protocol/view.ts';
import type { Delivery } from '../people/clients.ts';
import { ChatChannel } from './chat-channel.ts';
import { InputTopics } from './feeds/input-topics.ts';
import { LiveFeed } from './feeds/live-feed.ts';
import { PublicFeed } from './feeds/public-feed.ts';
import type { MatchPlan } from './handle.ts';
import { compiledOnce } from './input-schema.ts';
import { playersIn } from './persistence/checkpoint.ts';
import type { MatchServices, SeatRequest } from './services.ts';

const OVER = refuse('no_such_match', 'the match has ended');

export class MatchChannels {
  readonly services: MatchServices;
  readonly game: Game;
  readonly address: MatchAddress;
  readonly match: Match;
  readonly public: PublicFeed;
  readonly live: LiveFeed;
  readonly chat: ChatChannel;
  /** The match has closed, and seats nobody. */
  over = false;
  readonly #inputs: InputTopics;
  /** Those who were recovered with it, until they show that they have its new topics. */
  readonly strays: Set<PlayerId>;

  constructor(services: MatchServices, plan: MatchPlan, guard: (work: () => void) => void) {
    const { game, address, options, policy, recovered } = plan;
    const seed = policy?.seed ?? randomInt(2 ** 32);
    const saved = recovered && { match: recovered.kept.match, map: recovered.map };
    const inputSchema = game.steering && compiledOnce(game.steering.schema);
    this.services = services;
    this.strays = new Set(playersIn(recovered?.kept));
    this.game = game;
    this.address = address;
    this.match = new Match(
      {
        game,
        code: address.match,
        options,
        maps: services.maps,
        seed,
        now: services.clock.now,
        saved,
        policy,
        inputSchema,
      },
      {
        seated: (seat) => this.public.announce(seat),
        unseated: (seat, reason) => this.seeOff(seat, reason),
        handedOver: (player, seat) => this.seeOff({ ...seat, player }, 'left'),
      },
    );
    this.public = new PublicFeed(services, game, this.address, this.match.snapshot);
    this.live = new LiveFeed(services, game, this.address, this.match);
    for (const { player, seat } of this.match.table.seats) {
      if (player && recovered?.kept.feeds.includes(player)) this.live.add(player, seat, { feed: true });
      if (player && recovered?.kept.briefs?.includes(player)) this.live.add(player, seat, { feed: 'brief' });
    }
    this.chat = new ChatChannel(services.bus, services.chatLog, topics.chat(this.address), recovered?.chat);
    this.#inputs = new InputTopics(services.bus, (player, packet) =>
      guard(() => this.match.steer(player, packet)),
    );
  }

  /** Gives what to tell the guest. */
  async seat(guest: SeatRequest): Promise<Checked<Joined>> {
    const { player, delivery } = guest;
    const { table } = this.match;
    // Asked first, so that a full table costs nobody their name or the seat that they have.
    const refusal = this.isSeated(player)
      ? undefined
      : table.entryRefusal(guest.person ?? this.services.describe(player)?.person);
    const admitted = refusal ? { refusal } : await this.services.admit(guest, this.address);
    if (admitted.refusal) return admitted;
    const { name, person, from } = admitted.value;
    if (from !== undefined && !this.over) table.handOver(from, player);
    // They may have taken another name while they were being admitted.
    const newest = this.services.describe(player)?.name ?? name;
    const seat = this.over ? { refusal: OVER } : table.join(player, newest, person, guest.team);
    if (seat.refusal) {
      this.services.released(player, this.address, 'left');
      return seat;
    }
    this.strays.delete(player);
    return { value: this.#connect(player, seat.value, delivery) };
  }

  /** Whether that key has a seat here, or another key of its person has. */
  isSeated(player: PlayerId): boolean {
    const { person } = this.services.describe(player) ?? {};
    return this.match.table.seats.some(
      (seat) => seat.player === player || (person && seat.person === person),
    );
  }

  rename(renaming: Renaming): void {
    const { titledBy } = this.match.table.options;
    this.match.rename(renaming);
    this.chat.rename(renaming);
    this.public.amend((table) => renaming.table(table, titledBy));
  }

  /** Sends a stray who follows the stream its new topics, unasked. */
  fetchBack(player: PlayerId): void {
    if (!this.strays.has(player)) return;
    const [seat, delivery] = [this.match.table.seatOf(player), this.services.describe(player)?.delivery];
    if (seat === undefined || !delivery?.stream) this.strays.delete(player);
    else this.services.tell(player, this.#connect(player, seat, delivery));
  }

  seeOff({ player }: Seat, reason: LeaveReason): void {
    if (player === undefined) return;
    this.live.remove(player);
    this.#inputs.close(player);
    if (reason !== 'left' && reason !== 'dealt')
      this.services.tell(player, { type: 'unseated', ...this.address, reason });
    this.services.released(player, this.address, reason);
    // Whoever comes to the main table next starts a new conversation.
    if (this.match.table.seats.length === 0) this.chat.clear();
  }

  #connect(player: PlayerId, seat: number, delivery: Delivery): Joined {
    const stream = this.live.add(player, seat, delivery);
    const input = stream && this.game.steering && this.#inputs.open(player);
    return { type: 'joined', ...this.address, seat, stream, input };
  }
}
