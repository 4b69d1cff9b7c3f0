// Every topic, with who writes it and the messages that it carries.

import type { Game } from '#common/game/contract.ts';
import type { MapFinder } from '#common/match/options.ts';
import { MAIN_TABLE, type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { Catalogue } from './catalogue.ts';
import { type CommandMessage, lobbyMessages, matchMessages } from './command-messages.ts';
import { addGameMessages, addSharedMessages } from './room-messages.ts';

export interface Channel {
  readonly id: string;
  /** A topic, with `{parameters}`. */
  readonly address: string;
  readonly description: string;
  /** What Sala does on it. */
  readonly action: 'send' | 'receive';
  readonly tag: string;
  readonly messages: readonly string[];
  /** Those of the inbox's messages that may answer. */
  readonly replies?: readonly string[];
}

export const INBOX = 'inbox';
export const LOBBY_TAG = 'lobby';
export const STREAM_TAG = 'stream';

type Traffic = Omit<Channel, 'id' | 'address' | 'tag'>;

function sent(description: string, ...messages: string[]): Traffic {
  return { action: 'send', description, messages };
}

function commandTraffic(catalogue: Catalogue, to: string, commands: readonly CommandMessage[]): Traffic {
  return {
    action: 'receive',
    description: `Commands to ${to}. Only the room reads them.`,
    messages: commands.map((command) => catalogue.json('input', command)),
    replies: [...new Set(commands.flatMap(({ answer }) => answer ?? [])), 'error'],
  };
}

/** The game's channels, and what it adds to the inbox. */
function gameChannels(
  catalogue: Catalogue,
  game: Game,
  maps: MapFinder,
  chat: string,
): [Channel[], string[]] {
  const { id, reference } = game;
  const { view, newPlayer, feedView, feedMap } = addGameMessages(catalogue, game, maps);
  const late = game.publicDelay ? " A match's settings may hold its play back." : '';
  const pace = `10 a second in play, and otherwise on change and at least once a second.${late}`;
  const leaves: [string, (address: MatchAddress) => string, Traffic][] = [
    ['sala', topics.commands, commandTraffic(catalogue, 'the match', matchMessages(game))],
    ['players', topics.players, sent(`The public view: ${pace}`, view)],
    ['new_player', topics.newPlayer, sent('Each seat that is given.', newPlayer)],
    ['chat', topics.chat, sent("The match's chat.", chat)],
  ];
  const channels = leaves.flatMap(([leaf, topic, traffic]): Channel[] => [
    { ...traffic, tag: id, id: `${id}.main.${leaf}`, address: topic({ game: id, match: MAIN_TABLE }) },
    { ...traffic, tag: id, id: `${id}.match.${leaf}`, address: topic({ game: id, match: '{match}' }) },
  ]);
  if (!reference?.classic) return [channels, [feedView, feedMap]];

  const description = reference.classic;
  const address = topics.classic(id, '{inbox}', '{key}');
  const messages = [catalogue.binary(`${id}.record`, 'A binary record from a client.')];
  const replies = [catalogue.binary(`${id}.update`, `A binary record for a client of \`${address}\`.`)];
  channels.push({ id: `${id}.classic`, address, description, action: 'receive', tag: id, messages, replies });
  return [channels, [feedView, feedMap, ...replies]];
}

function streamChannels(catalogue: Catalogue): Channel[] {
  const frame = catalogue.binary('frame', 'A bit-packed keyframe, or the difference from the frame before.');
  const input = catalogue.binary('numbered_input', 'One tick of steering, bit-packed and numbered.');
  const tag = STREAM_TAG;
  return [
    {
      ...sent('The public view, for pages that watch. Subscribe to it exactly.', frame),
      tag,
      id: 'stream.watch',
      address: topics.watchStream({ game: '{game}', match: '{match}' }),
    },
    {
      ...sent('The live view, for seated pages. Subscribe to it exactly.', frame),
      tag,
      id: 'stream.live',
      address: topics.liveStream('{secret}'),
    },
    {
      action: 'receive',
      description:
        "A seated page's inputs. Only the room reads them. The secret comes from the key and a ticket.",
      messages: [input],
      tag,
      id: 'stream.inputs',
      address: topics.inputs('{secret}'),
    },
  ];
}

export function listChannels(catalogue: Catalogue, games: readonly Game[], maps: MapFinder): Channel[] {
  const { answers, matches, online, changes, chat, cup } = addSharedMessages(catalogue, games);
  const ofGames = games.map((game) => gameChannels(catalogue, game, maps, chat));
  const keyframe = catalogue.binary(
    'keyframe',
    'A keyframe of the stream. Unlike JSON, it starts above 0x7f.',
  );
  const inbox = [...answers, ...ofGames.flatMap(([, feed]) => feed), keyframe];
  const lobby: [string, string, Traffic][] = [
    ['lobby.sala', topics.lobbyCommands, commandTraffic(catalogue, 'the lobby', lobbyMessages(games))],
    ['lobby.matches', topics.matches, sent('The matches, on change and every second.', matches)],
    ['lobby.online', topics.online, sent('Who is online, on change and every second.', online)],
    [
      'lobby.changes',
      topics.lobbyChanges,
      sent('What has changed in those two lists, and at least every 5 s.', changes),
    ],
    ['lobby.chat', topics.lobbyChat, sent("The lobby's chat.", chat)],
    ['lobby.cup', topics.cup, sent('The cup that is on show, on change and every second.', cup)],
    [INBOX, topics.inbox('{inbox}'), sent('Answers to one client. No wildcard delivers them.', ...inbox)],
  ];
  return [
    ...lobby.map(([id, address, traffic]) => ({ ...traffic, id, address, tag: LOBBY_TAG })),
    ...ofGames.flatMap(([channels]) => channels),
    ...streamChannels(catalogue),
  ];
}
