// Carries out what the host's screen asks for. What cannot be done rejects with a `RefusalError`.

import type { Game } from '#common/game/contract.ts';
import type { CheckedAction, HostOutcome } from '#common/protocol/console.ts';
import { RefusalError, refused } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { ChatChannel } from '../../match/chat-channel.ts';
import type { MatchHandle } from '../../match/handle.ts';
import type { MatchRegistry } from '../../match/registry.ts';
import type { People } from '../../people/people.ts';
import { deal } from './deal.ts';
import type { Moderation } from './moderation.ts';

/** Published maps are not the room's. */
export type RoomAction = Exclude<CheckedAction, { type: 'delete_map' }>;
type ActionOf<Type> = Extract<RoomAction, { type: Type }>;

export class HostActions {
  readonly #games: readonly Game[];
  readonly #people: People;
  readonly #matches: MatchRegistry;
  readonly #moderation: Moderation;
  readonly #lobbyChat: ChatChannel;

  constructor(
    games: readonly Game[],
    people: People,
    matches: MatchRegistry,
    moderation: Moderation,
    lobbyChat: ChatChannel,
  ) {
    this.#games = games;
    this.#people = people;
    this.#matches = matches;
    this.#moderation = moderation;
    this.#lobbyChat = lobbyChat;
  }

  async act(action: RoomAction): Promise<HostOutcome> {
    return { matches: (await this.#carryOut(action)) ?? [] };
  }

  #carryOut(action: RoomAction): Promise<MatchAddress[]> | Promise<void> {
    switch (action.type) {
      case 'deal':
        return deal(this.#people, this.#matches, this.#game(action.game), action);
      case 'offer':
        return this.#moderation.offer(action.games.map((id) => this.#game(id).id));
      case 'rename':
        return this.#moderation.rename(action.person, action.name);
      case 'mute':
        return this.#moderation.mute(action.person, action.muted);
      case 'remove':
        return this.#moderation.remove(action.person);
      case 'readmit':
        return this.#moderation.readmit(action.person);
      case 'reset_ratings':
        return this.#moderation.resetRatings(
          action.game === undefined ? undefined : this.#game(action.game).id,
        );
      case 'delete_line':
        return this.#deleteLine(action);
      default:
        return this.#direct(action);
    }
  }

  /** One match's refusal is the action's. Among all matches, one that refuses is left out. */
  async #direct({
    type,
    match: address,
  }: ActionOf<'start' | 'pause' | 'resume' | 'end'>): Promise<MatchAddress[]> {
    const matches = address ? [this.#match(address)] : this.#matches.all;
    const concerned = ({ report: { row } }: MatchHandle): boolean =>
      type === 'start'
        ? address !== undefined || (row.dealt && row.phase === 'waiting')
        : row.players.length > 0;
    const changed = matches.filter(concerned).map(async (match) => {
      const refusal = await (type === 'end' ? match.end('ended') : match.direct({ type }));
      if (refusal && address) throw new RefusalError(refusal);
      return refusal ? [] : [match.address];
    });
    return (await Promise.all(changed)).flat();
  }

  async #deleteLine({ chat, name, at }: ActionOf<'delete_line'>): Promise<void> {
    const line = { name, at };
    const refusal = await (chat
      ? this.#match(chat).direct({ type: 'delete_line', line })
      : this.#lobbyChat.delete(line));
    if (refusal) throw new RefusalError(refusal);
    // The room does not know who is watching a match, so everyone is told.
    this.#people.tellAll({ type: 'chat_deleted', chat, ...line });
  }

  #game(id: string): Game {
    const game = this.#games.find((one) => one.id === id);
    if (game) return game;
    throw refused('bad_message', `The games are ${this.#games.map((one) => one.id).join(', ')}.`);
  }

  #match(address: MatchAddress): MatchHandle {
    const match = this.#matches.find(address);
    if (match) return match;
    throw refused('no_such_match', 'That match is over.');
  }
}
