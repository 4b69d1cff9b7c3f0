// Whether a person may speak now, in whichever conversation. Keys are free, so a limit for each is not enough.

import type { Sender } from '#common/protocol/bus.ts';
import {
  CHAT_BURST,
  CHAT_LINES_PER_SECOND,
  CONNECTION_CHAT_LINES,
  LOBBY_CHAT_LINES,
} from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import type { Clock } from '../scheduler.ts';

const LOBBY = {};

/** `sender` is the connection that the line came by. */
export type ChatLimits = (key: object, sender: Sender | undefined, inLobby: boolean) => Refusal | undefined;

/** Takes a line from its holder's allowance, or refuses it. */
type Limit = (holder: object | undefined) => Refusal | undefined;

function limit(clock: Clock, who: string, { perSecond, burst }: typeof LOBBY_CHAT_LINES): Limit {
  const allowances = new WeakMap<object, TokenBucket>();
  const message = `slow down: ${who} ${burst} chat lines at once, and then ${perSecond} a second`;
  return (holder) => {
    if (!holder) return undefined;
    const allowance = allowances.get(holder) ?? new TokenBucket(perSecond, burst, clock.realTime);
    allowances.set(holder, allowance);
    return allowance.take(clock.realTime) ? undefined : refuse('rate_limited', message);
  };
}

export function chatLimits(clock: Clock): ChatLimits {
  const ofKey = limit(clock, 'a key may send', { perSecond: CHAT_LINES_PER_SECOND, burst: CHAT_BURST });
  const ofConnection = limit(clock, 'a connection may send', CONNECTION_CHAT_LINES);
  const ofLobby = limit(clock, 'the lobby takes', LOBBY_CHAT_LINES);
  // The narrowest first, so that a line that it refuses uses up nothing that others share.
  return (key, sender, inLobby) => ofKey(key) ?? ofConnection(sender) ?? ofLobby(inLobby ? LOBBY : undefined);
}
