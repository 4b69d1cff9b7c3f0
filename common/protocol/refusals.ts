// Every way in which Sala says no: over MQTT, over HTTP and on the command line. A refusal changes nothing.

import type { MapProblem } from '#common/maps/problem.ts';

/** Those that an MQTT command can be answered with. */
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
  'no_team',
  'no_name',
  'chat_off',
  'not_stored',
  'paused',
  'game_off',
  'ladder_off',
  'muted',
  'removed',
  'not_listed',
  'bad_code',
  'forgotten',
  'kicked',
  'too_many_matches',
  'server_full',
  'server_busy',
  'lobby_away',
  'too_large',
] as const;

export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** Those that an HTTP request can be answered with, each with its status. */
export const HTTP_STATUS = {
  bad_message: 400,
  bad_password: 401,
  bad_secret: 401,
  bad_token: 401,
  muted: 403,
  not_listed: 403,
  not_yours: 403,
  removed: 403,
  publishing_off: 403,
  no_such_cup: 404,
  no_such_game: 404,
  no_such_line: 404,
  no_such_map: 404,
  no_such_match: 404,
  no_such_person: 404,
  no_such_round: 404,
  no_such_route: 404,
  wrong_method: 405,
  cup_running: 409,
  match_started: 409,
  name_reserved: 409,
  name_taken: 409,
  not_enough_players: 409,
  server_full: 409,
  not_playing: 409,
  too_late: 409,
  too_many_maps: 409,
  too_many_matches: 409,
  replay_gone: 410,
  too_large: 413,
  bad_map: 422,
  rate_limited: 429,
  not_stored: 500,
  no_backup: 500,
  server_busy: 503,
  store_unavailable: 503,
} as const;

export type HttpRefusalCode = keyof typeof HTTP_STATUS;

/** Those that stop a command: a flag, the broker, a port or the data folder cannot be used, or no Sala answers. */
type CommandLineCode =
  'bad_option' | 'bad_broker' | 'bad_port' | 'bad_data' | 'in_use' | 'no_sqlite' | 'offline';

/** The body of a refused HTTP request. */
export interface HttpRefusal {
  readonly code: HttpRefusalCode;
  /** The cause, in English. */
  readonly error: string;
  readonly problems?: readonly MapProblem[];
}

export interface Refusal {
  /** One of `REFUSAL_CODES`, or a code of the game's own. */
  readonly code: string;
  /** The cause, in English, for the author of a program. */
  readonly message: string;
}

/** A refusal that is thrown, from wherever it becomes clear, to a route or a command that reports it. */
export class RefusalError extends Error implements Refusal {
  readonly code: string;
  /** Of a map: what its reader found. */
  readonly problems?: readonly MapProblem[];

  constructor({ code, message }: Refusal, problems?: readonly MapProblem[]) {
    super(message);
    this.code = code;
    if (problems) this.problems = problems;
  }
}

export function refuse(code: RefusalCode, message: string): Refusal {
  return { code, message };
}

/** The same, to throw. */
export function refused(
  code: RefusalCode | HttpRefusalCode | CommandLineCode,
  message: string,
): RefusalError {
  return new RefusalError({ code, message });
}
