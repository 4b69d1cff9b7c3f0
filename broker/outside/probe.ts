// Finds out what the broker lets a player do, by trying it. A broker may grant a subscription and then refuse
// in silence, so only a message that arrives shows anything.

import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { topicRoot } from '#common/protocol/prefix.ts';
import { topics } from '#common/protocol/topics.ts';
import type { Outside } from './bus.ts';
import { type Loss, Session } from './session.ts';
import type { OutsideSettings } from './settings.ts';
import { wildcardsFor } from './wildcards.ts';

const FENCE_WITHIN_MS = 3000;

export interface Access {
  /** Set if the player was not let in, and then nothing else was tried. */
  readonly shutOut?: Loss;
  /** Commands, or what the front and its workers say to each other. */
  readonly reads: boolean;
  /** An inbox or a live stream, without knowing its name. */
  readonly overhears: boolean;
  readonly forges: boolean;
  /** A command and an answer both got through, as they must for anyone to play. */
  readonly plays: boolean;
}

/** `player` has a player's address and credentials. The room must not be reading `link` yet. */
export async function probe(link: Outside, player: OutsideSettings): Promise<Access> {
  const mark = randomBytes(12).toString('hex');
  const message = JSON.stringify({ probe: mark });
  const nowhere = { game: 'probe', match: mark };
  const roomsOwn = [topics.players(nowhere), topics.inbox(`${mark}-forged`), `sala/probe/${mark}-forged`];
  // Each way, the last message is one that must pass. Once it has, so have any before it that could.
  const [answer, command] = [topics.inbox(mark), topics.inputs(`${mark}-sent`)];

  const [byPlayer, byRoom] = [new Arrivals(message), new Arrivals(message)];
  const session = new Session(player, byPlayer.note);
  if (!(await session.opened)) {
    return { shutOut: await session.ended, reads: false, overhears: false, forges: false, plays: false };
  }
  const stops = [...roomsOwn, command].map((topic) => link.bus.subscribe(topic, byRoom.note));
  session.subscribe(answer);
  await Promise.all([link.subscribed(), session.subscribed()]);

  link.bus.publish(answer, message);
  const answered = await byPlayer.awaits(answer, session);
  // Some brokers hang up on a forger, so the command also goes first.
  for (const topic of [command, ...roomsOwn]) session.publish(topic, message);
  const commanded = await byRoom.awaits(command);
  byRoom.topics.delete(command);
  session.publish(command, message);
  if (commanded) await byRoom.awaits(command, session);

  for (const stop of stops) stop();
  await session.close();

  const root = topicRoot(player.prefix);
  const commands = [
    topics.lobbyCommands,
    topics.commands(nowhere),
    topics.classic('probe', mark, mark),
    topics.inputs(mark),
    `sala/probe/${mark}`,
  ];
  const named = [topics.inbox(`${mark}-other`), topics.liveStream(mark)];
  const filters = new Set([
    ...commands.map((topic) => root + topic),
    ...named.flatMap((topic) => wildcardsFor(root, topic)),
  ]);
  const heard = await listenIn(link, player, [...filters], [...commands, ...named]);
  return {
    reads: commands.some((topic) => heard.includes(topic)),
    overhears: named.some((topic) => heard.includes(topic)),
    forges: roomsOwn.some((topic) => byRoom.topics.has(topic)),
    plays: answered && commanded,
  };
}

/** Those of `sent` that reach a player by these filters. The filters are whole, and `sent` has no prefix. */
async function listenIn(
  link: Outside,
  player: OutsideSettings,
  filters: readonly string[],
  sent: readonly string[],
): Promise<string[]> {
  const root = topicRoot(player.prefix);
  const mark = randomBytes(12).toString('hex');
  const [message, fence] = [JSON.stringify({ probe: mark }), topics.inbox(mark)];
  const arrivals = new Arrivals(message);
  const session = new Session({ ...player, prefix: undefined }, arrivals.note);
  if (!(await session.opened)) return [];
  for (const filter of [root + fence, ...filters]) session.subscribe(filter);
  await session.subscribed();
  for (const topic of [...sent, fence]) link.bus.publish(topic, message);
  await arrivals.awaits(root + fence, session);
  const hungUp = session.lost;
  await session.close();

  const heard = sent.filter((topic) => arrivals.topics.has(root + topic));
  // A broker that hangs up over one filter has said nothing of the others.
  if (hungUp && filters.length > 1) {
    for (const filter of filters) heard.push(...(await listenIn(link, player, [filter], sent)));
  }
  return heard;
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
