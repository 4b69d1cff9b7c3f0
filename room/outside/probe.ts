// Finds out what the broker lets a player do, by trying it. Mosquitto grants every subscription and refuses
// in silence, so only a message that arrives shows anything.

import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { topics } from '#common/protocol/topics.ts';
import type { Outside } from './bus.ts';
import { type Loss, Session } from './session.ts';
import type { OutsideSettings } from './settings.ts';

const FENCE_WITHIN_MS = 3000;

export interface Access {
  /** Set if the player was not let in, and then nothing else was tried. */
  readonly shutOut?: Loss;
  readonly reads: boolean;
  readonly forges: boolean;
  /** A command and an answer both got through, as they must for anyone to play. */
  readonly plays: boolean;
}

/** `player` has a player's address and credentials. The room must not be reading `link` yet. */
export async function probe(link: Outside, player: OutsideSettings): Promise<Access> {
  const mark = randomBytes(12).toString('hex');
  const message = JSON.stringify({ probe: mark });
  const nowhere = { game: 'probe', match: mark };
  const secret = [topics.lobbyCommands, topics.commands(nowhere), topics.inputs(mark), `sala/probe/${mark}`];
  const roomsOwn = [topics.players(nowhere), topics.inbox(`${mark}-forged`), `sala/probe/${mark}-forged`];
  // Each way, the last message is one that must pass. Once it has, so have any before it that could.
  const [answer, command] = [topics.inbox(mark), topics.inputs(`${mark}-sent`)];

  const [byPlayer, byRoom] = [new Arrivals(message), new Arrivals(message)];
  const session = new Session(player, byPlayer.note);
  if (!(await session.opened)) {
    return { shutOut: await session.ended, reads: false, forges: false, plays: false };
  }
  const stops = [...roomsOwn, command].map((topic) => link.bus.subscribe(topic, byRoom.note));
  for (const topic of [...secret, answer]) session.subscribe(topic);
  await Promise.all([link.subscribed(), session.subscribed()]);

  for (const topic of [...secret, answer]) link.bus.publish(topic, message);
  const answered = await byPlayer.awaits(answer, session);
  // Some brokers hang up on a forger, so the command also goes first.
  for (const topic of [command, ...roomsOwn]) session.publish(topic, message);
  const commanded = await byRoom.awaits(command);
  byRoom.topics.delete(command);
  session.publish(command, message);
  if (commanded) await byRoom.awaits(command, session);

  for (const stop of stops) stop();
  await session.close();
  return {
    reads: secret.some((topic) => byPlayer.topics.has(topic)),
    forges: roomsOwn.some((topic) => byRoom.topics.has(topic)),
    plays: answered && commanded,
  };
}

class Arrivals {
  readonly topics = new Set<string>();
  readonly #message: Buffer;

  constructor(message: string) {
    this.#message = Buffer.from(message);
  }

  readonly note = (topic: string, payload: Uint8Array): void => {
    if (this.#message.equals(payload)) this.topics.add(topic);
  };

  /** False if it has not come in time, or before that session was lost. */
  async awaits(topic: string, session?: Session): Promise<boolean> {
    const step = 10;
    for (let ms = 0; ms < FENCE_WITHIN_MS && !this.topics.has(topic) && !session?.lost; ms += step) {
      await sleep(step);
    }
    return this.topics.has(topic);
  }
}
