// What the host's screen sees and does in the room.

import type { CheckedAction, HostOutcome } from '#common/protocol/console.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { MatchHandle } from '../../match/handle.ts';
import { deal } from './deal.ts';
import type { Moderation } from './moderation.ts';
import { overviewOf, type RoomOverview } from './overview.ts';
import { type ConsoleParts, decline, gameNamed, matchAt, personCalled, stored } from './parts.ts';

/** Published maps are not the room's. */
export type RoomAction = Exclude<CheckedAction, { type: 'delete_map' }>;
type ActionOf<Type> = Extract<RoomAction, { type: Type }>;
type MatchAction = ActionOf<'start' | 'pause' | 'resume' | 'end'>;

export class HostActions {
  readonly #parts: ConsoleParts;
  readonly #moderation: Moderation;

  constructor(parts: ConsoleParts, moderation: Moderation) {
    this.#parts = parts;
    this.#moderation = moderation;
  }

  overview(): RoomOverview {
    return overviewOf(this.#parts);
  }

  /** Rejects with `Declined`. */
  async act(action: RoomAction): Promise<HostOutcome> {
    return { matches: (await this.#carryOut(action)) ?? [] };
  }

  #carryOut(action: RoomAction): Promise<MatchAddress[]> | Promise<void> {
    const parts = this.#parts;
    switch (action.type) {
      case 'deal':
        return deal(parts, action);
      case 'offer':
        return this.#offer(action.games);
      case 'rename':
        return this.#moderation.rename(personCalled(parts, action.person), action.name);
      case 'mute':
        return this.#moderation.mute(personCalled(parts, action.person), action.muted);
      case 'remove':
        return this.#moderation.remove(personCalled(parts, action.person));
      case 'readmit':
        return this.#moderation.readmit(action.person);
      case 'delete_line':
        return this.#deleteLine(action);
      case 'reset_ratings':
        return this.#resetRatings(action.game);
      default:
        return this.#direct(action);
    }
  }

  /** One match's refusal is the action's. Among all matches, one that refuses is left out. */
  async #direct({ type, match: address }: MatchAction): Promise<MatchAddress[]> {
    const matches = address ? [matchAt(this.#parts, address)] : this.#parts.matches.all;
    const concerned = ({ report: { row } }: MatchHandle): boolean =>
      type === 'start'
        ? address !== undefined || (row.dealt && row.phase === 'waiting')
        : row.players.length > 0;
    const changed = matches.filter(concerned).map(async (match) => {
      const refusal = type === 'end' ? void (await match.end('ended')) : await match.direct({ type });
      if (refusal && address) decline(refusal);
      return refusal ? [] : [match.address];
    });
    return (await Promise.all(changed)).flat();
  }

  #offer(ids: readonly string[]): Promise<void> {
    const { rulings, people } = this.#parts;
    const ruled = rulings.offer(ids.map((id) => gameNamed(this.#parts, id).id));
    people.tellAll({ type: 'offer', games: rulings.offered });
    return stored(ruled);
  }

  async #deleteLine({ chat, name, at }: ActionOf<'delete_line'>): Promise<void> {
    const line = { name, at };
    const refusal = await (chat
      ? matchAt(this.#parts, chat).direct({ type: 'delete_line', line })
      : this.#parts.lobbyChat.delete(line));
    if (refusal) decline(refusal);
    // The room does not know who is watching a match, so everyone is told.
    this.#parts.people.tellAll({ type: 'chat_deleted', chat, ...line });
  }

  async #resetRatings(id: string | undefined): Promise<void> {
    const game = id === undefined ? undefined : gameNamed(this.#parts, id);
    // Or a round that has just ended would be rated from the old figures, and written after the reset.
    await this.#parts.writeQueue.flush();
    await stored(this.#parts.store.ratings.reset(game?.id));
  }
}
