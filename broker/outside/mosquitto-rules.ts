// Who may do what on a Mosquitto, as a file for its dynamic-security plugin. An ACL file will not do, since it
// cannot tell a subscription to one inbox from a subscription to all of them.

import { PLAYER_ACCOUNT } from '#common/protocol/password.ts';
import { topicRoot } from '#common/protocol/prefix.ts';
import { topics, WRITE_FILTERS } from '#common/protocol/topics.ts';

const ROOM_ACCOUNT = 'room';

/** A player must name these whole. Each has a single wildcard, which leaves one filter to refuse. */
const READ_BY_NAME = [topics.inbox('+'), topics.liveStream('+')];
const PLAYERS_READ = [
  'clients/+/players/#',
  'clients/+/new_player/#',
  'clients/+/chat/#',
  topics.matches,
  topics.online,
  topics.lobbyChanges,
  topics.cup,
  topics.watchStream({ game: '+', match: '+' }),
  ...READ_BY_NAME,
];

/** The plugin's refusals hold for one filter each, so every prefix needs rules of its own. Empty is no prefix. */
export function mosquittoRules(prefixes: readonly string[]): string {
  const under = (filters: readonly string[]): string[] =>
    [...new Set(prefixes)].flatMap((prefix) => filters.map((filter) => topicRoot(prefix) + filter));
  const rules = (acltype: string, filters: readonly string[], allow = true): object[] =>
    filters.map((topic) => ({ acltype, topic, allow }));

  const player = [
    ...rules('publishClientSend', under(WRITE_FILTERS)),
    ...rules('subscribeLiteral', under(READ_BY_NAME), false),
    ...rules('subscribePattern', under(PLAYERS_READ)),
    ...rules('publishClientReceive', under(PLAYERS_READ)),
  ];
  const room = ['publishClientSend', 'subscribePattern', 'publishClientReceive'].flatMap((type) =>
    rules(type, ['#']),
  );
  const file = {
    defaultACLAccess: {
      publishClientSend: false,
      publishClientReceive: false,
      subscribe: false,
      unsubscribe: true,
    },
    // They have no passwords here, so Mosquitto looks for those in its password file.
    clients: [
      { username: ROOM_ACCOUNT, roles: [{ rolename: 'room' }] },
      { username: PLAYER_ACCOUNT, roles: [{ rolename: 'player' }] },
    ],
    groups: [{ groupname: 'anonymous', roles: [{ rolename: 'player' }] }],
    anonymousGroup: 'anonymous',
    roles: [
      { rolename: 'room', acls: room },
      { rolename: 'player', acls: player },
    ],
  };
  // A rule to a line.
  return JSON.stringify(file, null, 2).replace(/\{[^{}[\]]*"(acltype|rolename)"[^{}[\]]*\}/g, (rule) =>
    rule.replace(/\s+/g, ' '),
  );
}
