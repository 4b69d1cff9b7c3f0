// The AsyncAPI 3 document, all but its `servers`, which depend on who asks.

import type { Game } from '#common/game/contract.ts';
import type { MapFinder } from '#common/match/options.ts';
import { COMMANDS_PER_SECOND, HOLD_MS, MAX_PACKET_BYTES, SILENCE_MS } from '#common/protocol/limits.ts';
import { VERSION } from '../../installation.ts';
import { Catalogue, type Pointer } from './catalogue.ts';
import { type Channel, INBOX, LOBBY_TAG, listChannels, STREAM_TAG } from './channels.ts';
import { MQTT_BINDING_VERSION } from './servers.ts';

const INTRODUCTION = `Any MQTT client can watch or play. The operations are Sala's: \
publish to a topic on which it receives, and subscribe to one on which it sends.

To play, make up a \`key\` and an \`inbox\`, subscribe to that inbox, and send \`join\` with \`feed: true\` \
and then \`ready\`. Each game has a main table on its bare topics, and any other match adds its code to them.

A key may send ${COMMANDS_PER_SECOND} commands a second, in packets of up to ${MAX_PACKET_BYTES / 1024} KiB. \
After ${SILENCE_MS / 1000} s of silence its player shows as disconnected, and after ${HOLD_MS / 1000} s the seat is freed. \
Sala sends at QoS 0 without retain, and accepts any QoS.

Later releases add fields, messages and codes, and change none: ignore those that you do not know.`;

const PARAMETERS: Readonly<Record<string, object>> = {
  game: { description: "A game's id." },
  match: { description: "A match's code, as `joined` and the lobby give it.", examples: ['K7QD'] },
  inbox: { description: 'The name that the client made up for its inbox.', examples: ['my-first-inbox'] },
  key: { description: 'The secret that the client made up, which is the player.' },
  secret: {
    description: 'Random. `joined` gives the whole topic to a client that asks with `stream: true`.',
  },
};

function pointer(...path: string[]): Pointer {
  return { $ref: ['#', ...path].join('/') };
}

function pointers(section: string, ids: readonly string[]): Record<string, Pointer> {
  return Object.fromEntries(ids.map((id) => [id, pointer('components', section, id)]));
}

function channelObject({ address, description, messages }: Channel): object {
  const parameters = address.match(/(?<=\{)\w+/g);
  return {
    address,
    description,
    parameters: parameters ? pointers('parameters', parameters) : undefined,
    messages: pointers('messages', messages),
  };
}

function operationObject({ id, action, description, tag, messages, replies }: Channel): object {
  const on = (channel: string, ids: readonly string[]): object => ({
    channel: pointer('channels', channel),
    messages: ids.map((message) => pointer('channels', channel, 'messages', message)),
  });
  return {
    action,
    summary: description,
    tags: [pointer('components', 'tags', tag)],
    ...on(id, messages),
    reply: replies && on(INBOX, replies),
    bindings: { mqtt: { qos: 0, retain: false, bindingVersion: MQTT_BINDING_VERSION } },
  };
}

function tagsOf(games: readonly Game[]): { name: string; description?: string }[] {
  return [
    { name: LOBBY_TAG, description: 'What belongs to no one game.' },
    ...games.map(({ id, reference }) => ({
      name: id,
      description: reference && `${reference.title}. ${reference.summary}`,
    })),
    { name: STREAM_TAG, description: "The page's binary stream. Any release may change it: use the JSON." },
  ];
}

/** Builds the document at the first call, and gives it with the `servers` of each. */
export function lazyDocument(games: readonly Game[], maps: MapFinder): (servers: object) => object {
  let body: object | undefined;
  const tags = tagsOf(games);

  function build(): object {
    const catalogue = new Catalogue();
    const channels = listChannels(catalogue, games, maps);
    return {
      channels: Object.fromEntries(channels.map((channel) => [channel.id, channelObject(channel)])),
      operations: Object.fromEntries(channels.map((channel) => [channel.id, operationObject(channel)])),
      components: {
        ...catalogue.components(),
        parameters: PARAMETERS,
        tags: Object.fromEntries(tags.map((tag) => [tag.name, tag])),
      },
    };
  }

  return (servers) => {
    body ??= build();
    return {
      asyncapi: '3.0.0',
      info: { title: 'Sala', version: VERSION, description: INTRODUCTION, license: { name: 'MIT' }, tags },
      defaultContentType: 'application/json',
      servers,
      ...body,
    };
  };
}
