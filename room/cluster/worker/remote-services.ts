// The room, as a match on a worker sees it: names, the store and the lobby are all at the front.

import type { MapFinder } from '#common/match/options.ts';
import type { Bus } from '#common/protocol/bus.ts';
import type { Checked } from '#common/protocol/check.ts';
import { refuse } from '#common/protocol/refusals.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import type { Admitted } from '#room/match/services.ts';
import { isNamed } from '#room/people/clients.ts';
import type { ChatStore } from '../../match/chat-channel.ts';
import type { MatchServices, SeatRequest } from '../../match/services.ts';
import type { ChatChange } from '../messages.ts';
import type { WorkerContext } from './context.ts';

export const LOBBY_AWAY = refuse('lobby_away', 'the lobby is restarting: try again in a few seconds');
/** A line waits this long for the front's disk, and is then shown all the same. */
const CHAT_PATIENCE_MS = 1000;

export interface RemoteServicesParts {
  readonly epoch: number;
  readonly bus: Bus;
  readonly maps: MapFinder;
  /** False once the match is no longer this worker's. It then reaches nobody. */
  active(): boolean;
  closed(error: unknown): void;
}

export function remoteServices(
  context: WorkerContext,
  { epoch, bus, maps, active, closed }: RemoteServicesParts,
): MatchServices {
  const { clock, clients, writeQueue, frontLink } = context;
  let serial = 0;
  return {
    bus,
    clock,
    maps,
    load: context.load,
    writeQueue: {
      put: (entry) =>
        active() &&
        writeQueue.put({ ...entry, placement: { worker: frontLink.id, epoch, serial: ++serial } }),
      failing: false,
    },
    chatLog: chatStore(context, epoch, active),
    ratings: async (game, holders) =>
      (frontLink.present && (await frontLink.front.ask('ratings', { game, holders }))) || undefined,
    describe: (player) => clients.describe(player),
    admit: (guest, address) => admit(context, epoch, guest, address),
    released(player, address, reason) {
      if (!active()) return;
      const client = clients.get(player);
      if (client && sameMatch(client.seatedAt ?? {}, address)) client.seatedAt = undefined;
      frontLink.front.tell('released', { epoch, player, reason });
    },
    tell: (player, message) => active() && clients.tell(player, message),
    closed: (_address, error) => closed(error),
  };
}

/** Without the front, only those who have a seat here already can be let in. */
async function admit(
  { frontLink, clients }: WorkerContext,
  epoch: number,
  guest: SeatRequest,
  address: MatchAddress,
): Promise<Checked<Admitted>> {
  const asked = frontLink.present;
  const reply = asked ? await frontLink.front.ask('admit', { epoch, guest }) : undefined;
  if (reply) return reply;
  const client = clients.get(guest.player);
  if (client && isNamed(client) && sameMatch(client.seatedAt ?? {}, address)) {
    client.delivery = guest.delivery;
    return { value: { name: client.name, person: client.person } };
  }
  // A front that was only slow will yet admit them.
  if (asked) frontLink.front.tell('released', { epoch, player: guest.player, reason: 'left' });
  return { refusal: LOBBY_AWAY };
}

function chatStore({ frontLink, clock }: WorkerContext, epoch: number, active: () => boolean): ChatStore {
  function change(made: ChatChange): Promise<void> {
    if (!active()) return Promise.resolve();
    const deadline = clock.now + CHAT_PATIENCE_MS;
    return new Promise((resolve, reject) => {
      const stop = clock.every(10, (now) => (now >= deadline || !frontLink.present) && settle(true));
      const settle = (stored: boolean): void => {
        stop();
        if (stored) resolve();
        else reject(new Error("the front's disk refused"));
      };
      void frontLink.front.insist('chat', { epoch, change: made }).then(settle);
    });
  }
  return {
    add: (_topic, line) => change({ type: 'add', line }),
    delete: (_topic, line) => change({ type: 'delete', line }),
    clear: () => change({ type: 'clear' }),
  };
}
