// The lobby's conversation. A line is stored before it is published, so whatever anyone has read survives.

import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import type { Bus } from '#common/protocol/bus.ts';
import { CHAT_HISTORY } from '#common/protocol/limits.ts';
import { refuse } from '#common/protocol/refusals.ts';
import { topics } from '#common/protocol/topics.ts';
import type { Request } from '../intake.ts';
import type { Store } from '../store/store.ts';
import { ChatChannel } from './channel.ts';

export interface LobbyChat {
  readonly channel: ChatChannel;
  say(name: string, text: string, request: Request): Promise<void>;
}

interface LobbyChatParts {
  readonly bus: Bus;
  readonly store: Store;
  readonly log: Logger;
  readonly chat: boolean;
}

export async function openLobbyChat({ bus, store, log, chat }: LobbyChatParts): Promise<LobbyChat> {
  const channel = new ChatChannel(bus, topics.lobbyChat, chat ? await store.latestChat(CHAT_HISTORY) : []);
  return {
    channel,
    async say(name, text, request) {
      const line = { name, text, at: Date.now() };
      try {
        await store.addChatLine(randomUUID(), line);
      } catch (error) {
        log.warn(`A chat line could not be stored: ${error instanceof Error ? error.message : error}`);
        return request.refuse(refuse('not_stored', 'the line could not be stored, so it was not sent'));
      }
      channel.post(line, request);
    },
  };
}
