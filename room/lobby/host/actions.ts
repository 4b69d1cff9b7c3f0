// Carries out what the host's screen asks for. What cannot be done rejects with a `RefusalError`.

import type { Game } from '#common/game/contract.ts';
import type { CheckedAction, HostOutcome } from '#common/protocol/console.ts';
import { RefusalError, refused } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { Who } from '#room/people/who.ts';
import type { Person } from '#room/store/person.ts';
import type { Ratings } from '#room/store/ratings.ts';
import type { SwitchStore } from '#room/store/switches.ts';
import type { ChatChannel } from '../../match/chat-channel.ts';
import type { MatchHandle } from '../../match/handle.ts';
import type { MatchRegistry } from '../../match/registry.ts';
import type { CupAction, Cups } from '../cups/cups.ts';
import type { Eraser } from '../people/eraser.ts';
import { stored } from '../people/stored.ts';
import { type ClassList, findPerson } from './class-list.ts';
import { deal } from './deal.ts';
import type { Moderation } from './moderation.ts';

/** Published maps are not the room's. */
export type RoomAction = Exclude<CheckedAction, { type: 'delete_map' }>;
type ActionOf<Type> = Extract<RoomAction, { type: Type }>;

type MatchOrder = 'start' | 'pause' | 'resume' | 'end' | 'finish';

/** What the host acts on. */
export interface HostParts {
  readonly games: readonly Game[];
  readonly who: Who;
  readonly matches: MatchRegistry;
  readonly switches: SwitchStore;
  readonly lobbyChat: ChatChannel;
  readonly moderation: Moderation;
  readonly classList: ClassList;
  readonly eraser: Eraser;
  readonly cups: Cups;
  /** Settles once what waits for the disk is stored, and rejects if that is refused. */
  flush(): Promise<void>;
  /** Settles once the results that wait for the disk are stored, since those would undo a change. */
  ratings(): Promise<Ratings>;
}

export class HostActions {
  readonly #parts: HostParts;

  constructor(parts: HostParts) {
    this.#parts = parts;
    const { matches, who } = parts;
    matches.observe({
      // A table that has people was paused with the rest, and the host may since have resumed it alone.
      admitted(_client, address) {
        const match = matches.find(address);
        if (who.rulings.switches.paused && match?.listing.players === 0) void match.direct({ type: 'pause' });
      },
    });
  }

  async act(action: RoomAction): Promise<HostOutcome> {
    const { who, matches, classList, moderation, cups, flush } = this.#parts;
    switch (action.type) {
      case 'roster':
        return { matches: [], people: await classList.add(action.names) };
      case 'new_code':
        return { matches: [], people: await classList.newCodes(action.person, action.signOut) };
      case 'deal': {
        const game = this.#game(action.game);
        const dealt = await deal(who, matches, this.#parts.switches, game, action);
        if (action.start) await this.#pauseNewTables(false);
        return { matches: dealt };
      }
      case 'cup': {
        const cup = await cups.start(action);
        await Promise.all([this.#pauseNewTables(false), stored(flush())]);
        return { matches: [], cup };
      }
      case 'next_round':
      case 'end_cup':
      case 'hide_cup':
      case 'correct':
      case 'replay_table':
      case 'enter':
      case 'withdraw':
        await cups.act(action);
        await Promise.all([action.type === 'next_round' && this.#pauseNewTables(false), stored(flush())]);
        return { matches: [] };
      case 'finish':
        return { matches: await this.#direct(action) };
      case 'start':
      case 'pause':
      case 'resume':
      case 'end': {
        const all = action.match === undefined && action.type !== 'end';
        const [changed] = await Promise.all([
          this.#direct(action),
          all && this.#pauseNewTables(action.type === 'pause'),
        ]);
        return { matches: changed };
      }
      case 'switch': {
        const { type: _type, ...switches } = action;
        await moderation.switch(switches);
        return { matches: [] };
      }
      default:
        await this.#carryOut(action);
        return { matches: [] };
    }
  }

  #carryOut(
    action: Exclude<
      RoomAction,
      ActionOf<'roster' | 'new_code' | 'deal' | 'switch' | 'cup' | MatchOrder> | CupAction
    >,
  ): Promise<void> {
    const { moderation, classList, eraser, ratings } = this.#parts;
    switch (action.type) {
      case 'offer':
        return moderation.offer(action.games.map((id) => this.#game(id).id));
      case 'rename':
        return moderation.rename(this.#person(action), action.name);
      case 'mute':
        return moderation.mute(this.#person(action), action.muted);
      case 'remove':
        return moderation.remove(this.#person(action));
      case 'readmit':
        return moderation.readmit(this.#person(action));
      case 'list':
        return moderation.list(this.#person(action), action.listed);
      case 'merge':
        return classList.merge(action.person, action.into);
      case 'erase':
        return eraser.erase(this.#person(action));
      case 'reset_ratings': {
        const game = action.game === undefined ? undefined : this.#game(action.game).id;
        return stored(ratings().then((all) => all.reset(game)));
      }
      case 'delete_line':
        return this.#deleteLine(action);
    }
  }

  /** A pause holds whether or not the disk takes it. */
  async #pauseNewTables(paused: boolean): Promise<void> {
    const { who, moderation } = this.#parts;
    if (paused !== who.rulings.switches.paused) await moderation.switch({ paused }).catch(() => undefined);
  }

  #person({ person }: { readonly person: string }): Person {
    return findPerson(this.#parts.who.people, person);
  }

  /** One match's refusal is the action's. Among all matches, one that refuses is left out. */
  async #direct({ type, match: address }: ActionOf<MatchOrder>): Promise<MatchAddress[]> {
    const matches = address ? [this.#match(address)] : this.#parts.matches.all;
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
      : this.#parts.lobbyChat.delete(line));
    if (refusal) throw new RefusalError(refusal);
    // The room does not know who is watching a match, so everyone is told.
    this.#parts.who.clients.tellAll({ type: 'chat_deleted', chat, ...line });
  }

  #game(id: string): Game {
    const game = this.#parts.games.find((one) => one.id === id);
    if (game) return game;
    throw refused('bad_message', `The games are ${this.#parts.games.map((one) => one.id).join(', ')}.`);
  }

  #match(address: MatchAddress): MatchHandle {
    const match = this.#parts.matches.find(address);
    if (match) return match;
    throw refused('no_such_match', 'That match is over.');
  }
}
