import { expect, onTestFinished, test } from 'vitest';
import { Wire } from '#cli/load/wire.ts';
import { CHAT_BURST, CONNECTION_CHAT_LINES, LOBBY_CHAT_LINES } from '#common/protocol/limits.ts';
import { topics } from '#common/protocol/topics.ts';
import { chatLimits } from '#room/people/chat-limits.ts';
import type { Client } from '#room/people/clients.ts';
import type { Clock } from '#room/scheduler.ts';
import { startTestSala } from '../support/start-test-sala.ts';

function gateAtRest(): ReturnType<typeof chatLimits> {
  return chatLimits({ realTime: 0 } as Clock);
}

function passed(tries: number, say: () => unknown): number {
  return Array.from({ length: tries }, say).filter((refusal) => !refusal).length;
}

const newKey = (): Client => ({}) as Client;
const newConnection = () => ({ charge() {} });

test('a key, and then a connection, that floods the lobby leaves the rest of its allowance to others', () => {
  const gate = gateAtRest();
  const [key, sender] = [newKey(), newConnection()];
  expect(passed(1000, () => gate(key, sender, true))).toBe(CHAT_BURST);
  expect(passed(1000, () => gate(newKey(), sender, true))).toBe(CONNECTION_CHAT_LINES.burst - CHAT_BURST);
  expect(passed(1000, () => gate(newKey(), newConnection(), true))).toBe(
    LOBBY_CHAT_LINES.burst - CONNECTION_CHAT_LINES.burst,
  );
  expect(gate(newKey(), newConnection(), false)).toBeUndefined();
});

test('on a real server, new keys give a connection no more lines', async () => {
  const sala = await startTestSala();
  onTestFinished(sala.close);
  const wire = await Wire.connect(sala.mqttUrl);
  const answers: { type: string; message?: string }[] = [];
  wire.onMessage = (_topic, payload) => answers.push(JSON.parse(payload.toString()));
  wire.subscribe(topics.inbox('the-inbox'));
  const keys = 4 * CONNECTION_CHAT_LINES.burst;
  for (let number = 0; number < keys; number++) {
    const envelope = { key: `the-key-of-number-${number}`, inbox: 'the-inbox', ref: 1 };
    wire.publish(topics.lobbyCommands, JSON.stringify({ ...envelope, type: 'hello', name: `P${number}` }));
    wire.publish(topics.lobbyCommands, JSON.stringify({ ...envelope, type: 'chat', text: 'Hi' }));
  }
  await expect.poll(() => answers, { timeout: 10_000 }).toHaveLength(2 * keys);
  expect(answers.filter(({ type }) => type === 'said').length).toBeGreaterThanOrEqual(
    CONNECTION_CHAT_LINES.burst,
  );
  expect(answers.find(({ type }) => type === 'error')?.message).toContain(
    'a connection may send 32 chat lines',
  );
});
