// A table of Conquista with the easiest built-in bot in one seat, and another free for an example.

import { randomUUID } from 'node:crypto';
import { connectAsync } from 'mqtt';
import { expect, onTestFinished } from 'vitest';
import type { MatchView } from '#common/protocol/view.ts';

export interface ConquistaTable {
  readonly match: string;
  /** Every public view so far. */
  readonly views: readonly MatchView[];
}

export async function openTable(broker: string, options: object = {}): Promise<ConquistaTable> {
  const client = await connectAsync(broker, { reconnectPeriod: 0 });
  onTestFinished(() => client.endAsync(true));
  const [key, inbox] = [randomUUID(), randomUUID()];
  const say = (topic: string, command: object): void =>
    void client.publish(topic, JSON.stringify({ key, inbox, ...command }));

  await client.subscribeAsync(`clients/inbox/${inbox}`);
  say('clients/lobby/sala', {
    type: 'create',
    game: 'conquista',
    name: randomUUID().slice(0, 8),
    ...options,
  });
  const joined = await new Promise<{ match: string }>((resolve) =>
    client.once('message', (_topic, payload) => resolve(JSON.parse(`${payload}`))),
  );
  expect(joined).toMatchObject({ type: 'joined' });

  const { match } = joined;
  const [commands, players] = [`clients/conquista/sala/${match}`, `clients/conquista/players/${match}`];
  const views: MatchView[] = [];
  client.on('message', (topic, payload) => {
    if (topic !== players) return;
    const view: MatchView = JSON.parse(`${payload}`);
    views.push(view);
    // A table with no person is removed, so the host stays until the example has sat down.
    if (view.players.length === 3) say(commands, { type: 'leave' });
  });
  await client.subscribeAsync(players);
  say(commands, { type: 'add_bot', level: 1 });
  return { match, views };
}
