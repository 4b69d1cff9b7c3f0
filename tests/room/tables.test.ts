// What a table does when its people are away, slow or paused.

import { expect, it } from 'vitest';
import { startClass } from '../support/people.ts';
import { LOBBY, MAIN } from '../support/test-room.ts';

it('keeps a table and its link for 15 minutes after its lone owner has timed out, through a restart too', async () => {
  const first = await startClass();
  const ana = await first.tab('Ana');
  const { match } = await ana.ask(LOBBY, 'create', { name: 'Ana', game: 'tally', title: 'Come' });
  await first.pass(61);
  await first.close();
  const { room, clock, tab } = await startClass({ store: first.store });
  const table = () => room.matches.find({ game: 'tally', match })?.listing;
  for (let second = 0; second < 14 * 60; second++) clock.advance(1000);
  expect(table()).toMatchObject({ title: 'Come', players: 0, open: true });
  expect(await (await tab('Ben')).ask(`${MAIN}/${match}`, 'join', { name: 'Ben' })).toMatchObject({
    seat: 0,
  });
  for (let second = 0; second < 16 * 60 + 2; second++) clock.advance(1000);
  expect(table()).toBeUndefined();
});

it('gives up such a table for one that has people, when there is no room for both', async () => {
  const { tab, pass, room } = await startClass({ maxMatches: 1 });
  await (await tab('Ana')).ask(LOBBY, 'create', { name: 'Ana', game: 'tally' });
  await pass(61);
  const [ben, cy] = [await tab('Ben'), await tab('Cy')];
  expect(await ben.ask(LOBBY, 'create', { name: 'Ben', game: 'tally' })).toMatchObject({ type: 'joined' });
  expect(await cy.ask(LOBBY, 'create', { name: 'Cy', game: 'tally' })).toMatchObject({
    code: 'too_many_matches',
  });
  expect(room.matches.all).toHaveLength(2);
});

it.each([
  ['when all are ready', 0],
  ['after 15 s', 15.2],
])('plays a full table again %s, and not at the first to be ready', async (_when, seconds) => {
  const { tab, play, pass, room } = await startClass();
  const [ana, ben] = [await tab('Ana'), await tab('Ben')];
  const table = await play(ana, ben, { seats: 2, start: 'full' });
  const phase = () => room.matches.all.at(-1).listing.phase;
  await ana.send(table, 'ready');
  await pass(0.1, ana, ben);
  expect(phase()).toBe('waiting');
  if (seconds === 0) await ben.send(table, 'ready');
  await pass(seconds, ana, ben);
  expect(phase()).toBe('countdown');
});

it('pauses a table that is made after Pause all, until Resume all', async () => {
  const { tab, act, pass, room } = await startClass();
  const ana = await tab('Ana');
  await act({ type: 'pause' });
  const { match } = await ana.ask(LOBBY, 'create', { name: 'Ana', game: 'tally' });
  for (const type of ['add_bot', 'start']) await ana.send(`${MAIN}/${match}`, type);
  await pass(4, ana);
  expect(room.overview()).toMatchObject({
    paused: true,
    matches: [{}, { phase: 'countdown', paused: true }],
  });
  await act({ type: 'resume' });
  await pass(3.2, ana);
  expect(room.overview()).toMatchObject({ paused: false, matches: [{}, { phase: 'playing' }] });
});

it('says in the countdown which id the round will have', async () => {
  const { tab, play, spectator, store } = await startClass();
  const table = await play(await tab('Ana'), await tab('Ben'));
  const views = spectator.json(table.replace('sala', 'players'));
  const { roundId } = views.find(({ phase }) => phase === 'countdown');
  expect(await store.rounds.list({ limit: 9, id: roundId })).toMatchObject([{ result: views.at(-1).result }]);
});
