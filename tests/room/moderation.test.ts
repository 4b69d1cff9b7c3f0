// The host's actions on players, and how they hold through a reload and a restart.

import { expect, it } from 'vitest';
import { LOBBY, MAIN, secret, startTestRoom } from '../support/test-room.ts';

it('renames and mutes for good: at the table, in the standings, in a new tab and after a restart', async () => {
  const { program, act, idOf, pass, store, spectator } = await startTestRoom();
  const [rude, ben] = [await program(), await program()];
  const hello = { name: 'Rude', secret: secret() };
  const { match } = await rude.send(LOBBY, 'create', { ...hello, game: 'tally' });
  await ben.send(`${MAIN}/${match}`, 'join', { name: 'Ben' });
  await rude.send(`${MAIN}/${match}`, 'start');
  await pass(3.1, rude, ben);
  await rude.send(`${MAIN}/${match}`, 'score', { points: 10 });
  await pass(0.3, rude, ben);

  const person = idOf('Rude');
  await expect(act({ type: 'rename', person, name: 'BEN' })).rejects.toMatchObject({ code: 'name_taken' });
  await act({ type: 'rename', person, name: 'Ana' });
  await act({ type: 'mute', person });
  expect(await rude.send(LOBBY, 'hello', hello)).toMatchObject({ name: 'Ana', muted: true });
  expect(rude.answers()).toContainEqual({ type: 'renamed', name: 'Ana' });
  expect(await rude.send(`${MAIN}/${match}`, 'chat', { text: 'Boo' })).toMatchObject({ code: 'muted' });
  await pass(0.2);
  expect(spectator.json(`clients/tally/players/${match}`).at(-1)).toMatchObject({
    title: "Ana's table",
    players: [{ name: 'Ana' }, {}],
    result: { ranking: [{ name: 'Ana' }, { name: 'Ben' }] },
  });
  expect(await store.ratings.leaders('tally', 9, 0)).toMatchObject([{ name: 'Ana' }, { name: 'Ben' }]);
  await act({ type: 'reset_ratings', game: 'tally' });
  expect(await store.ratings.leaders('tally', 9, 0)).toEqual([]);

  const next = await startTestRoom({ store });
  const tab = await next.program();
  expect(await tab.send(LOBBY, 'hello', hello)).toMatchObject({ name: 'Ana', person, muted: true });
  await next.act({ type: 'mute', person, muted: false });
  await next.act({ type: 'rename', person, name: null });
  expect(await tab.send(LOBBY, 'hello', hello)).toMatchObject({ name: 'Rude', muted: false });
});

it('keeps a removed player out, by key and by secret, until the host relents', async () => {
  const first = await startTestRoom();
  const ana = await first.program();
  const lasting = secret();
  await ana.send(MAIN, 'join', { name: 'Ana', secret: lasting });
  await first.act({ type: 'remove', person: first.idOf('Ana') });
  await first.pass(0.1, ana);
  expect(ana.answers().slice(1)).toMatchObject([
    { reason: 'removed' },
    { type: 'removed' },
    { type: 'pong' },
  ]);
  expect(first.room.overview()).toMatchObject({ people: [], matches: [{ players: [] }] });

  const { program, room, act } = await startTestRoom({ store: first.store });
  const [reloaded, tab] = [await program(ana.key), await program()];
  expect(await reloaded.send(MAIN, 'join', { name: 'Eva' })).toMatchObject({ code: 'removed' });
  await tab.send(MAIN, 'join', { name: 'Eva' });
  expect(await tab.send(LOBBY, 'hello', { name: 'Eva', secret: lasting })).toMatchObject({ code: 'removed' });
  const { people, removed, matches } = room.overview();
  expect([people, matches[0].players, removed]).toMatchObject([[], [], [{ name: 'Ana' }]]);

  await act({ type: 'readmit', person: removed[0].id });
  expect(await tab.send(MAIN, 'join', { name: 'Ana' })).toMatchObject({ type: 'joined' });
  expect(tab.answers()).toContainEqual({ type: 'readmitted' });
});

it('keeps someone whom the owner kicked from that table for a minute', async () => {
  const { program, clock } = await startTestRoom();
  const [ana, ben, tab] = [await program(), await program(), await program()];
  const lasting = secret();
  await ana.send(MAIN, 'join', { name: 'Ana' });
  await ben.send(MAIN, 'join', { name: 'Ben', secret: lasting });
  await ana.send(MAIN, 'kick', { seat: 1 });
  expect(await ben.send(MAIN, 'join', { name: 'Ben' })).toMatchObject({ code: 'kicked' });
  expect(await tab.send(MAIN, 'join', { name: 'Bob', secret: lasting })).toMatchObject({ code: 'kicked' });
  expect((await ben.send(LOBBY, 'next_table', { name: 'Ben', game: 'tally' })).match).toMatch(
    /^\w{4}(?<!main)$/,
  );
  for (const ms of [31_000, 30_000]) {
    await ana.send(LOBBY, 'ping');
    clock.advance(ms);
  }
  expect(await ben.send(MAIN, 'join', { name: 'Ben' })).toMatchObject({ type: 'joined', seat: 1 });
});

it('deletes one chat line from the history, the store and open pages, and publishes nothing', async () => {
  const { program, room, act, store, spectator } = await startTestRoom();
  const ana = await program();
  await ana.send(MAIN, 'join', { name: 'Ana' });
  for (const topic of [LOBBY, MAIN]) {
    for (const text of ['Rude', 'Kind'])
      ana.client.publish(topic, JSON.stringify({ type: 'chat', key: ana.key, text }));
  }
  await expect.poll(() => room.overview().chat).toHaveLength(4);
  for (const { text, ...line } of room.overview().chat) {
    if (text !== 'Rude') continue;
    await act({ type: 'delete_line', ...line });
    await expect(act({ type: 'delete_line', ...line })).rejects.toMatchObject({ code: 'no_such_line' });
    await ana.catchUp();
    expect(ana.answers().at(-1)).toEqual({ type: 'chat_deleted', ...line });
  }
  await spectator.catchUp();
  for (const [commands, chat] of [
    [LOBBY, 'clients/lobby/chat'],
    [MAIN, 'clients/tally/chat'],
  ]) {
    expect((await ana.send(commands, 'chat_history')).lines).toMatchObject([{ text: 'Kind' }]);
    expect(await store.chat.latest(chat, 9)).toMatchObject([{ text: 'Kind' }]);
    expect(spectator.json(chat)).toHaveLength(2);
  }
});
