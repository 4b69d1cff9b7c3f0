// The room's limits on keys and on matches.

import { expect, it, onTestFinished, vi } from 'vitest';
import { CONNECTION_COMMANDS_PER_SECOND, CREATES_PER_MINUTE } from '#common/protocol/limits.ts';
import { LOBBY, MAIN, secret, startTestRoom } from '../support/test-room.ts';

it('turns a new key away only while every known one is online or seated', async () => {
  const { program, pass, room } = await startTestRoom({ maxKeys: 10 });
  const [ana, ben, eva, flooder] = [await program(), await program(), await program(), await program()];
  await ana.send(MAIN, 'join', { name: 'Ana' });
  await ben.send(LOBBY, 'hello', { name: 'Ben' });
  async function flood(wave: string): Promise<string[]> {
    for (let count = 0; count < 40; count++) {
      flooder.client.publish(LOBBY, JSON.stringify({ type: 'hello', key: secret(), name: wave + count }));
    }
    await flooder.catchUp();
    return room.overview().people.map(({ name }) => name);
  }
  expect(await flood('x')).toHaveLength(10);
  expect(await eva.send(LOBBY, 'hello', { name: 'Eva' })).toMatchObject({ code: 'server_full' });

  await pass(3.1, ben);
  expect(await eva.send(LOBBY, 'hello', { name: 'x0' })).toMatchObject({ type: 'welcome' });
  expect(await flood('y')).toEqual(['Ana', 'Ben', 'x0', 'y0', 'y1', 'y2', 'y3', 'y4', 'y5', 'y6']);
});

it('makes no more matches than its limit, and the queue waits for one to end', async () => {
  const { program, pass, act } = await startTestRoom({ maxMatches: 1 });
  const [ana, ben, eva] = [await program(), await program(), await program()];
  await ana.send(LOBBY, 'create', { name: 'Ana', game: 'tally' });
  expect(await ben.send(LOBBY, 'create', { name: 'Ben', game: 'tally' })).toMatchObject({
    code: 'too_many_matches',
  });
  await expect(act({ type: 'deal', game: 'tally' })).rejects.toMatchObject({ code: 'too_many_matches' });
  await ben.send(LOBBY, 'queue', { name: 'Ben', game: 'tally' });
  await eva.send(LOBBY, 'queue', { name: 'Eva', game: 'tally' });
  const matched = () => eva.answers().some(({ type }) => type === 'joined');
  await pass(6, ben, eva);
  expect(matched()).toBe(false);
  await act({ type: 'end' });
  await pass(6, ben, eva);
  expect(matched()).toBe(true);
});

it('limits the matches that one key creates in a minute', async () => {
  const { program, pass } = await startTestRoom();
  const ana = await program();
  const create = () => ana.send(LOBBY, 'create', { name: 'Ana', game: 'tally' });
  for (let count = 0; count < CREATES_PER_MINUTE; count++)
    expect(await create()).toMatchObject({ type: 'joined' });
  expect(await create()).toMatchObject({
    code: 'rate_limited',
    message: expect.stringContaining('matches a minute'),
  });
  await pass(2.1);
  expect(await create()).toMatchObject({ type: 'joined' });
});

it("refuses a connection's commands past its limit, before they can take a key's place", async () => {
  const burst = 2 * CONNECTION_COMMANDS_PER_SECOND;
  // The broker's own clock, which would refill the allowance.
  const stopped = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => stopped.mockRestore());
  const { program } = await startTestRoom({ maxKeys: burst + 1 });
  const [flooder, honest] = [await program(), await program()];
  for (let ref = 1; ref <= burst + 50; ref++) {
    flooder.client.publish(LOBBY, JSON.stringify({ type: 'ping', key: secret(), inbox: flooder.inbox, ref }));
  }
  await flooder.catchUp();
  const refusals = flooder.answers().filter(({ type }) => type === 'error');
  expect(refusals).toHaveLength(50);
  expect(refusals[0]).toMatchObject({
    message: 'a connection may send 1200 commands a second',
    ref: burst + 1,
  });
  expect(await honest.send(LOBBY, 'ping')).toEqual({ type: 'pong' });
});
