// Every way in which the room says no. A refusal changes nothing.

export const REFUSAL_CODES = [
  'bad_message',
  'rate_limited',
  'name_taken',
  'no_such_match',
  'no_such_map',
  'match_full',
  'match_started',
  'not_seated',
  'not_owner',
  'not_playing',
  'not_enough_players',
  'no_name',
  'chat_off',
  'not_stored',
  'paused',
  'game_off',
  'muted',
  'removed',
  'kicked',
  'too_many_matches',
  'server_full',
  'server_busy',
  'lobby_away',
] as const;

export type RefusalCode = (typeof REFUSAL_CODES)[number];

export interface Refusal {
  /** One of `REFUSAL_CODES`, or a code of the game's own. */
  readonly code: string;
  /** The cause, in English, for the author of a program. */
  readonly message: string;
}

/** A refusal that is thrown, from wherever it becomes clear, to a route or a command that reports it. */
export class RefusalError extends Error implements Refusal {
  readonly code: string;

  constructor({ code, message }: Refusal) {
    super(message);
    this.code = code;
  }
}

export function refuse(code: RefusalCode, message: string): Refusal {
  return { code, message };
}
