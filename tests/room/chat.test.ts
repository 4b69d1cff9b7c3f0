import { describe, expect, it } from 'vitest';
import { openTestStore, scratchData } from '#room/store/testing/test-store.ts';
import { LOBBY, MAIN, startTestRoom } from '../support/test-room.ts';

const LOBBY_CHAT = 'clients/lobby/chat';
const MATCH_CHAT = 'clients/tally/chat';

async function withAna(parts = {}) {
  const test = await startTestRoom(parts);
  const ana = await test.program();
  await ana.send(LOBBY, 'hello', { name: 'Ana' });
  return { ...test, ana };
}

describe('the lobby’s chat', () => {
  it('is signed by the key’s owner, whatever the line claims', async () => {
    const { ana, program, spectator } = await withAna();
    expect((await (await program()).send(LOBBY, 'chat', { name: 'Ana', text: 'Hi' })).code).toBe('no_name');
    await ana.send(LOBBY, 'chat', { name: 'Teacher', text: ' <b>Hi</b>\r\nall\u001b[2J ' });
    await expect
      .poll(() => spectator.json(LOBBY_CHAT))
      .toEqual([{ name: 'Ana', text: '<b>Hi</b> all\\u001b[2J', at: expect.any(Number) }]);
  });

  it('takes 500 characters and no more', async () => {
    const { ana, spectator } = await withAna();
    for (const text of ['🦊'.repeat(501), '  ', 7]) {
      expect(await ana.send(LOBBY, 'chat', { text })).toMatchObject({ code: 'bad_message' });
    }
    await ana.send(LOBBY, 'chat', { text: '🦊'.repeat(500) });
    await expect.poll(() => spectator.json(LOBBY_CHAT)).toMatchObject([{ text: '🦊'.repeat(500) }]);
  });

  it('gives a newcomer the latest 100 lines, after a restart too', async () => {
    const folder = await scratchData();
    const store = await openTestStore(folder);
    const { ana, clock, spectator } = await withAna({ store });
    for (let number = 1; number <= 105; number++) {
      await ana.send(LOBBY, 'chat', { text: `${number}` });
      clock.advance(1000);
    }
    await expect.poll(() => spectator.json(LOBBY_CHAT)).toHaveLength(105);
    const latest = spectator.json(LOBBY_CHAT).slice(5);
    expect((await spectator.send(LOBBY, 'hello', { name: 'Ben' })).chat).toEqual(latest);

    await store.data.close();
    const restarted = await startTestRoom({ store: await openTestStore(folder) });
    expect((await restarted.spectator.send(LOBBY, 'hello', { name: 'Ben' })).chat).toEqual(latest);
  });

  it('publishes nothing that it could not store', async () => {
    const store = await openTestStore(await scratchData());
    const { ana, spectator } = await withAna({ store });
    await store.data.close();
    await ana.send(LOBBY, 'chat', { text: 'Lost?' });
    await expect.poll(() => ana.answers().at(-1).code).toBe('not_stored');
    expect((await spectator.send(LOBBY, 'hello', { name: 'Ben' })).chat).toEqual([]);
    expect(spectator.json(LOBBY_CHAT)).toEqual([]);
  });
});

describe('a match’s chat', () => {
  it('is written by the seated, read by anyone, and forgotten with its people', async () => {
    const { ana, spectator } = await withAna();
    expect((await ana.send(MAIN, 'chat', { text: 'Psst' })).code).toBe('not_seated');
    await ana.send(MAIN, 'join', { name: 'Ana' });
    await ana.send(MAIN, 'chat', { text: 'Good luck', ref: 1 });
    await expect.poll(() => ana.answers().at(-1)).toEqual({ type: 'said', ref: 1 });
    const { lines } = await spectator.send(MAIN, 'chat_history');
    expect(lines).toMatchObject([{ name: 'Ana', text: 'Good luck' }]);
    expect([spectator.json(MATCH_CHAT), spectator.json(LOBBY_CHAT)]).toEqual([lines, []]);
    await ana.send(MAIN, 'leave');
    expect((await spectator.send(MAIN, 'chat_history')).lines).toEqual([]);
  });

  it('is rate-limited with a message that gives the rate, which stops no other command', async () => {
    const { ana, pass } = await withAna();
    await ana.send(MAIN, 'join', { name: 'Ana' });
    for (let line = 0; line < 8; line++) expect(await ana.send(MAIN, 'chat', { text: 'Go' })).toBeUndefined();
    expect(await ana.send(LOBBY, 'chat', { text: 'Go' })).toMatchObject({
      code: 'rate_limited',
      message: expect.stringContaining('8 chat lines at once, and then 1 a second'),
    });
    expect(await ana.send(MAIN, 'ready')).toBeUndefined();
    await pass(1);
    expect(await ana.send(MAIN, 'chat', { text: 'Go' })).toBeUndefined();
  });
});

it('can be turned off, history included', async () => {
  const store = await openTestStore(await scratchData());
  await store.chat.add(LOBBY_CHAT, { id: '1', name: 'Ben', text: 'Earlier', at: 1 });
  const { ana } = await withAna({ store, chat: false });
  await ana.send(MAIN, 'join', { name: 'Ana' });
  for (const topic of [LOBBY, MAIN])
    expect((await ana.send(topic, 'chat', { text: 'Hi' })).code).toBe('chat_off');
  expect(ana.answers()[0].chat).toEqual([]);
});
