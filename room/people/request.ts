// A command that has passed every check, with the way to answer it. It holds no key or secret.

import type { PlayerId } from '#common/match/seating.ts';
import type { Answer } from '#common/protocol/answers.ts';
import type { Reply } from '#common/protocol/bus.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { Inbox } from './clients.ts';

/** The part that is plain data, and so can go to another process. */
export interface RequestData<Command = unknown> {
  readonly player: PlayerId;
  readonly account?: string;
  /** If this command named one. */
  readonly inbox?: Inbox;
  readonly ref?: number;
  readonly reply?: Reply;
  readonly command: Command;
}

export interface Request<Command = unknown> extends RequestData<Command> {
  answer(answer: Answer): void;
  refuse(refusal: Refusal): void;
  /** For a command that has no answer of its own. An MQTT 5 request waits for one, and gets `ok`. */
  confirm(): void;
}

/** `sentTo` is the match that the command was sent to, unless it went to the lobby. */
export function answerable<Command>(
  data: RequestData<Command>,
  sentTo: MatchAddress | undefined,
  tell: (answer: Answer) => void,
): Request<Command> {
  const answer = (reply: Answer): void => tell({ ...reply, ref: data.ref });
  return {
    ...data,
    answer,
    refuse: (refusal) => answer({ type: 'error', ...refusal, ...sentTo }),
    confirm: () => data.reply && answer({ type: 'ok' }),
  };
}
