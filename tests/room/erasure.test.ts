// What a rename, a mute, a removal and an erasure leave to be seen, and what they leave on the disk.

import { afterEach, describe, expect, it, vi } from 'vitest';
import { tally } from '#common/match/testing/tally.ts';
import { listCheckpoints } from '#room/store/checkpoints.ts';
import { setAside } from '#room/store/set-aside.ts';
import { replayOf } from '#room/store/testing/replay-of.ts';
import { openTestStore } from '#room/store/testing/test-store.ts';
import { filesWith, startClass } from '../support/people.ts';
import { LOBBY, MAIN } from '../support/test-room.ts';

afterEach(() => void vi.useRealTimers());

/** Zafira has played, titled and spoken, and still sits in a running round with Ben. */
async function withTraces() {
  const test = await startClass();
  const [zafira, ben] = [await test.tab('Zafira'), await test.tab('Ben')];
  await test.play(zafira, ben);
  await test.play(zafira, ben, { title: 'Quokka den' });
  await test.play(ben, zafira, { title: 'Ben v ZAFIRA' });
  await zafira.ask(LOBBY, 'chat', { text: 'Xylophones!' });
  const table = await test.play(zafira, ben);
  await zafira.ask(table, 'chat', { text: 'More xylophones' });
  for (const one of [zafira, ben]) await one.send(table, 'ready');
  await test.pass(4, zafira, ben);
  expect(await test.served()).toMatch(/Zafira/);
  return { ...test, zafira, ben, table };
}

it('shows a rename everywhere', async () => {
  const { act, zafira, served, store } = await withTraces();
  await act({ type: 'rename', person: zafira.person, name: 'Ana' });
  expect(await served()).not.toMatch(/zafira/i);
  const rounds = await store.rounds.list({ limit: 9 });
  expect(rounds.map(({ title }) => title)).toEqual(["Ana's table", 'Ben v Ana', 'Quokka den', "Ana's table"]);
  const replay = await replayOf(store, rounds[0].id);
  expect([replay.at(0).table.players[0].name, replay.at(replay.ticks).table.result]).toEqual([
    'Ana',
    rounds[0].result,
  ]);
});

it('hides a removed name and its titles everywhere, until the host relents', async () => {
  const { act, zafira, served, pass, ben } = await withTraces();
  await act({ type: 'remove', person: zafira.person });
  await pass(0.2, ben);
  expect(await served()).not.toMatch(/zafira|quokka/i);
  await act({ type: 'readmit', person: zafira.person });
  expect(await served()).toMatch(/Zafira.*Quokka|Quokka.*Zafira/s);
});

it('lets someone who is muted put no text before the others', async () => {
  const { tab, act, served } = await startClass();
  const ana = await tab('Ana');
  const { match } = await ana.ask(LOBBY, 'create', { name: 'Ana', game: 'tally', title: 'Rude one' });
  await act({ type: 'mute', person: ana.person });
  expect([
    await ana.ask(`${MAIN}/${match}`, 'settings', { title: 'Rude two' }),
    await ana.ask(LOBBY, 'create', { name: 'Ana', game: 'tally', title: 'Rude three' }),
    (await tab('Rude four', ana)).welcome,
  ]).toMatchObject([{ code: 'muted' }, { code: 'muted' }, { name: 'Ana', ownName: false }]);
  expect(await served()).not.toMatch(/Rude/);
});

it('gives everyone a generated name, and their own back', async () => {
  const { act, zafira, tab, store, room, spectator, pass } = await withTraces();
  await act({ type: 'switch', generatedNames: true });
  const { welcome } = await tab('Rude');
  await pass(0.5);
  spectator.heard.length = 0;
  await pass(1.1, zafira);
  const shown = JSON.stringify([
    welcome,
    await store.rounds.list({ limit: 9 }),
    await store.ratings.leaders('tally', 9, 0),
  ]);
  expect(shown + spectator.heard.map(({ payload }) => payload)).not.toMatch(/Zafira|"Ben"|Rude/);
  expect(room.overview().people).toContainEqual(
    expect.objectContaining({ name: 'Rude', shownAs: welcome.name }),
  );
  await act({ type: 'switch', generatedNames: false });
  await zafira.catchUp();
  expect(zafira.answers().filter(({ type }) => type === 'renamed')).toMatchObject([
    { name: /^\w+ 1$/ },
    { name: 'Zafira' },
  ]);
});

describe.each(['the host', 'themselves'])('an erasure by %s', (who) => {
  it('leaves no byte of their name or chat, and the results of others whole', async () => {
    const { act, zafira, ben, served, store, pass } = await withTraces();
    await ben.ask(LOBBY, 'chat', { text: 'Well played, zafira.' });
    await setAside(store.data, 'checkpoint.json', '{"name":"Zafira"}');
    await ben.ask(LOBBY, 'hello', { name: 'Ben' });
    const before = await store.rounds.list({ limit: 9 });
    const { rating } = (await store.ratings.leaders('tally', 9, 0)).find(({ name }) => name === 'Ben');

    if (who === 'the host') await act({ type: 'erase', person: zafira.person });
    else expect(await zafira.ask(LOBBY, 'erase')).toMatchObject({ type: 'erased' });
    const traces = ['Zafira', 'xylophones', 'Quokka', zafira.person];
    for (const trace of traces) expect(await filesWith(store.data.path, trace), trace).toEqual([]);
    await pass(0.3, ben);
    const now = await served();
    expect(now).not.toMatch(new RegExp(traces.join('|'), 'i'));
    expect(now).toContain('Well played, Anonymous.');
    for (const trace of traces) expect(await filesWith(store.data.path, trace), trace).toEqual([]);

    const [_forfeited, ...after] = await store.rounds.list({ limit: 9 });
    const own = ({ result }) => [result.ranking.length, result.ranking.find(({ name }) => name === 'Ben')];
    expect(after.map(own)).toEqual(before.map(own));
    for (const { id, result } of after) {
      const replay = await replayOf(store, id);
      expect(replay.at(replay.ticks).table.result).toEqual(result);
    }
    expect(await store.ratings.leaders('tally', 9, 0)).toMatchObject([{ name: 'Ben', rating }]);
    expect(await zafira.ask(LOBBY, 'hello', { name: 'Zafira', person: zafira.person })).toMatchObject({
      code: 'forgotten',
    });
    expect((await zafira.ask(LOBBY, 'hello', { name: 'New' })).person).not.toBe(zafira.person);
  });
});

it('finishes at the next start an erasure that was cut short', async () => {
  const { zafira, store, close } = await withTraces();
  await close();
  store.people.change(store.people.get(zafira.person), { erasing: true, logins: [] });
  await store.people.saved();
  await store.data.close();
  await startClass({ store: await openTestStore(store.data.path) });
  expect(await filesWith(store.data.path, 'Zafira')).toEqual([]);
});

async function restartWithoutTally({ data }) {
  await data.close();
  return startClass({ store: await openTestStore(data.path), games: [{ ...tally, id: 'duel' }] });
}

it('reaches a match that is kept for an absent game, and keeps the others', async () => {
  const { zafira, store, close, tab, pass } = await withTraces();
  const cleo = await tab('Cleo');
  await cleo.ask(MAIN, 'join', { name: 'Cleo' });
  await cleo.send(MAIN, 'settings', { title: 'Better than Zafira' });
  await pass(0.3, cleo);
  await close();
  const later = await restartWithoutTally(store);
  expect(await listCheckpoints(later.store.data)).toHaveLength(2);
  await later.act({ type: 'erase', person: zafira.person });
  expect(await filesWith(store.data.path, 'Zafira')).toEqual([]);
  expect(await listCheckpoints(later.store.data)).toMatchObject([{ match: 'main' }]);

  await later.close();
  await later.store.data.close();
  const back = await startClass({ store: await openTestStore(store.data.path) });
  await back.pass(1.1);
  expect(await back.served()).toContain('Better than Anonymous');
});

it('ends a kept match that others play on a map named after the erased', async () => {
  const { store, close, tab, pass } = await startClass();
  const [zafira, ben, cleo] = [await tab('Zafira'), await tab('Ben'), await tab('Cleo')];
  await ben.ask(MAIN, 'join', { name: 'Ben' });
  await cleo.ask(LOBBY, 'create', { name: 'Cleo', game: 'tally', map: 'narrow' });
  await pass(0.3, zafira, ben, cleo);
  await close();
  const map = { game: 'tally', id: 'narrow', name: 'Isle of Zafira', yaml: '', updatedAt: 0 };
  await store.maps.put({ ...map, author: zafira.person });
  const later = await restartWithoutTally(store);
  expect(await listCheckpoints(later.store.data)).toHaveLength(2);
  await later.act({ type: 'erase', person: zafira.person });
  expect(await listCheckpoints(later.store.data)).toMatchObject([{ match: 'main' }]);
  expect(await filesWith(store.data.path, 'Zafira')).toEqual([]);
});

it('expires old chat, old rounds and absent persons, and keeps the rest', async () => {
  const { zafira, ben, store, close, act } = await withTraces();
  await act({ type: 'end' });
  await close();
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, now: Date.now() + 20 * 24 * 3600_000 });
  const later = await startClass({ store, keepDays: 30 });
  await later.play(await later.tab('Ben', ben), await later.tab('Cy'));
  expect(store.people.get(zafira.person)).toBeDefined();
  await later.close();

  vi.setSystemTime(Date.now() + 20 * 24 * 3600_000);
  await startClass({ store, keepDays: 30 });
  expect(await store.rounds.list({ limit: 9, all: true })).toHaveLength(1);
  expect((await store.ratings.leaders('tally', 9, 0)).map(({ name }) => name).sort()).toEqual(['Ben', 'Cy']);
  for (const trace of ['Zafira', 'xylophones']) expect(await filesWith(store.data.path, trace)).toEqual([]);
});
