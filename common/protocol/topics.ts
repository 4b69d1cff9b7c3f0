// Every topic name, and who may read or write it.

/** The code of the table that each game always has, on the bare topics. */
export const MAIN_TABLE = 'main';

export interface MatchAddress {
  readonly game: string;
  readonly match: string;
}

export function sameMatch(a: Partial<MatchAddress>, b: MatchAddress): boolean {
  return a.game === b.game && a.match === b.match;
}

/** For a map of matches. */
export function matchKey({ game, match }: MatchAddress): string {
  return `${game}/${match}`;
}

function matchTopic({ game, match }: MatchAddress, leaf: string): string {
  return match === MAIN_TABLE ? `clients/${game}/${leaf}` : `clients/${game}/${leaf}/${match}`;
}

export const topics = {
  lobbyCommands: 'clients/lobby/sala',
  matches: 'clients/lobby/matches',
  online: 'clients/lobby/online',
  lobbyChanges: 'clients/lobby/changes',
  lobbyChat: 'clients/lobby/chat',
  cup: 'clients/lobby/cup',
  chat: (address: MatchAddress): string => matchTopic(address, 'chat'),
  commands: (address: MatchAddress): string => matchTopic(address, 'sala'),
  newPlayer: (address: MatchAddress): string => matchTopic(address, 'new_player'),
  players: (address: MatchAddress): string => matchTopic(address, 'players'),
  inbox: (name: string): string => `clients/inbox/${name}`,
  /** Binary records, which have no room for the sender's inbox and key. Never log it. */
  classic: (game: string, inbox: string, key: string): string => `clients/${game}/classic/${inbox}/${key}`,
  // These three ride on every frame, so they are short.
  watchStream: ({ game, match }: MatchAddress): string => `w/${game}/${match}`,
  liveStream: (secret: string): string => `s/${secret}`,
  inputs: (secret: string): string => `i/${secret}`,
} as const;

/** Matches every command topic: the lobby's, each main table's and each other match's. */
export const COMMAND_FILTERS = ['clients/+/sala', 'clients/+/sala/+'] as const;

/** Matches all that players may write. */
export const WRITE_FILTERS = [...COMMAND_FILTERS, topics.classic('+', '+', '+'), topics.inputs('+')];

/** Where a command topic points. The lobby's has the game `lobby`. */
export function commandAddress(topic: string): MatchAddress {
  const [, game = '', , match = MAIN_TABLE] = topic.split('/');
  return { game, match };
}

/** A name that can be answered, if only to say that it is too short. */
const LEGIBLE_INBOX = /^[\w-]{1,64}$/;

/** Undefined if the topic is no inbox. */
export function inboxName(topic: string): string | undefined {
  const name = topic.slice(topics.inbox('').length);
  return topic === topics.inbox(name) && LEGIBLE_INBOX.test(name) ? name : undefined;
}

export function classicSender(topic: string): { readonly inbox: string; readonly key: string } {
  const [, , , inbox = '', key = ''] = topic.split('/');
  return { inbox, key };
}

/**
 * - `command`: anyone writes, and only the room reads.
 * - `public`: the room writes, and anyone reads, wildcards included.
 * - `exact`: the room writes, and only a subscription that names it exactly reads.
 * - `unknown`: nobody writes or reads.
 */
export type TopicAccess = 'command' | 'public' | 'exact' | 'unknown';

const EXACT = /^(clients\/inbox\/[^/]+|s\/[^/]+|w\/[^/]+\/[^/]+)$/;
const COMMAND = /^(clients\/[^/]+\/(sala(\/[^/]+)?|classic\/[^/]+\/[^/]+)|i\/[^/]+)$/;
const PUBLIC =
  /^clients\/(lobby\/(matches|online|changes|chat|cup)|[^/]+\/(players|new_player|chat)(\/[^/]+)?)$/;
/** As in `clients/GAME/players/CODE`. */
export const MAX_PUBLIC_LEVELS = 4;

export function topicAccess(topic: string): TopicAccess {
  if (EXACT.test(topic)) return 'exact';
  if (topic.startsWith('clients/inbox/')) return 'unknown';
  if (COMMAND.test(topic)) return 'command';
  return PUBLIC.test(topic) ? 'public' : 'unknown';
}
