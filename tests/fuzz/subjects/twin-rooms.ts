// Shows that a refusal changes nothing. A second room is sent only the commands that the first did not
// refuse, and everything that the two make public must be the same.

import assert from 'node:assert/strict';
import { createRandom, type Random } from '#common/game/random.ts';
import type { Answer } from '#common/protocol/answers.ts';
import { topicAccess, topics } from '#common/protocol/topics.ts';
import { assertNoKey, type BareRoom, bareRoom, type Published } from './bare-room.ts';

/** These rooms have no disk, and what could not be saved has still been done. So has one whose answer did not fit. */
const DONE_ANYWAY = ['not_stored', 'too_large'];

function comparable({ topic, payload }: Published): string {
  // Names stand in the order that their keys were first heard, and a refused command is heard.
  if (topic === topics.online) return JSON.parse(`${payload}`).sort().join();
  if (topic === topics.lobbyChanges)
    return JSON.stringify(JSON.parse(`${payload}`), (key, value) =>
      key === 'arrived' || key === 'left' ? value.sort() : value,
    );
  // A chat line has the time of day, and the ids of rounds and persons are drawn by lot.
  return `${payload}`.replace(/"at":\d{13}|"(roundId|id|person)":"\w{16,17}"/g, '');
}

function publicPart(published: readonly Published[]): string {
  const lines = published.filter(({ topic }) => topicAccess(topic) === 'public');
  return lines.map((line) => `${line.topic} ${comparable(line)}`).join('\n');
}

/** An answer that is fitted to `maxBytes` comes as bytes, as the stream's frames do. */
function answersIn(published: readonly Published[]): Answer[] {
  return published.flatMap(({ topic, payload }) => {
    const text = Buffer.from(payload).toString();
    return topicAccess(topic) === 'exact' && text.startsWith('{"') ? JSON.parse(text) : [];
  });
}

export class TwinRooms {
  /** Off once a sender has put a key where a name or a line goes, which is theirs to publish. */
  watchesKeys = true;

  readonly #room: BareRoom;
  readonly #twin: BareRoom;
  readonly #randoms: readonly [Random, Random];

  static async open(seed: number): Promise<TwinRooms> {
    const randoms = [createRandom(seed), createRandom(seed)] as const;
    return new TwinRooms(await bareRoom(randoms[0]), await bareRoom(randoms[1]), randoms);
  }

  private constructor(room: BareRoom, twin: BareRoom, randoms: readonly [Random, Random]) {
    this.#randoms = randoms;
    this.#room = room;
    this.#twin = twin;
  }

  async send(topic: string, payload: Uint8Array | string): Promise<Answer[]> {
    const published = await this.#room.send(topic, payload);
    // To leave by way of the lobby can play a match's next tick, which refuses some earlier order.
    const answers = answersIn(published).filter(
      (answer) => topic !== topics.lobbyCommands || answer.type !== 'error' || !answer.match,
    );
    const refused = answers.some((answer) => answer.type === 'error' && !DONE_ANYWAY.includes(answer.code));
    this.#compare(published, refused ? [] : await this.#twin.send(topic, payload));
    return answers;
  }

  async pass(ms: number): Promise<void> {
    this.#compare(await this.#room.pass(ms), await this.#twin.pass(ms));
  }

  #compare(published: readonly Published[], inTwin: readonly Published[]): void {
    if (this.watchesKeys) assertNoKey(published);
    assert.equal(publicPart(published), publicPart(inTwin));
    // The twin draws nothing for a command that it is not sent.
    this.#randoms[1].seed = this.#randoms[0].seed;
  }
}
