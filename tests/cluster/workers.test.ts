// What players and the host see of matches that run on workers.

import { expect, it } from 'vitest';
import { tallyMaps } from '#common/match/testing/tally.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import { simulate } from './support/simulation.ts';

const MAIN = { game: 'tally', match: 'main' };
const LOBBY = undefined;

/** Two workers, and Ana and Ben at one table, who ping only that. */
async function table(parts = {}) {
  const sim = await simulate(parts);
  const workers = [sim.startWorker(), sim.startWorker()];
  await sim.pass(2);
  const [ana, ben] = [sim.program('Ana'), sim.program('Ben')];
  const [{ game, match }] = await ana.ask(LOBBY, 'create', { game: 'tally', stream: true });
  const address: MatchAddress = { game, match };
  await ben.ask(address, 'join', { feed: true });
  for (const player of [ana, ben]) player.clock.every(1, () => player.send(address, 'ping'));
  const ownerId = await sim.ownerOf(address);
  const [owner, other] = workers[0].id === ownerId ? workers : workers.toReversed();
  const overview = () => sim.front().room.overview();
  const idOf = (name: string) => overview().people.find((one) => one.name === name).id;
  async function begin(): Promise<void> {
    for (const player of [ana, ben]) player.send(address, 'ready');
    await sim.pass(4);
  }
  return { ...sim, ana, ben, address, owner, other, overview, idOf, begin };
}

it('answers each command once, while the main table goes to a worker too', async () => {
  const { startWorker, program, pass, ownerOf } = await simulate();
  const ana = program('Ana');
  const worker = startWorker();
  let sent = 0;
  ana.clock.every(100, () => ana.send(MAIN, 'ping', { ref: -++sent }));
  await pass(3);
  expect(await ownerOf(MAIN)).toBe(worker.id);
  const refs = ana.answers.flatMap(({ ref }) => (ref ? -ref : []));
  expect(refs).toEqual(Array.from({ length: sent }, (_, index) => index + 1));
});

it('says no_such_match once, for a match that has closed and one that never was', async () => {
  const { ana, ben, address, overview } = await table();
  for (const player of [ana, ben]) await player.ask(address, 'leave');
  for (const at of [address, { game: 'tally', match: 'NONE' }]) {
    expect(await ana.ask(at, 'join')).toMatchObject([{ code: 'no_such_match' }]);
  }
  expect(overview().matches).toMatchObject([MAIN]);
});

it('spreads the matches of one instant, the queue and a deal over the workers', async () => {
  const { startWorker, program, pass, ownerOf, act } = await simulate();
  const ids = [startWorker().id, startWorker().id];
  await pass(2);
  const people = ['A', 'B', 'C', 'D'].map(program);
  for (const one of people) one.clock.every(1, () => one.send(LOBBY, 'ping'));
  const owners = async () => (await Promise.all(people.map(({ last }) => ownerOf(last('joined'))))).sort();

  for (const one of people) one.send(LOBBY, 'create', { game: 'tally' });
  await pass(1);
  expect(await owners()).toEqual([ids[0], ids[0], ids[1], ids[1]]);
  await act({ type: 'deal', game: 'tally', size: 2 });
  expect(people.map(({ last }) => last('joined').dealt)).toEqual([true, true, true, true]);
  expect(await owners()).toEqual([ids[0], ids[0], ids[1], ids[1]]);
  for (const one of people) one.send(LOBBY, 'queue', { game: 'tally' });
  await pass(6);
  expect(new Set(people.map(({ last }) => last('joined').match)).size).toBe(1);
  expect(ids).toContain((await owners())[0]);
});

it('keeps names, seats, lists and figures at the front', async () => {
  const { ana, ben, address, program, pass, front, overview } = await table();
  await pass(5);
  const cy = program('Cy');
  expect(await cy.ask(address, 'join', { secret: 'short' })).toMatchObject([{ code: 'bad_message' }]);
  expect(await cy.ask(address, 'join', { name: 'ana' })).toMatchObject([{ code: 'name_taken' }]);
  expect(await cy.ask(LOBBY, 'hello')).toMatchObject([
    { online: ['Ana', 'Ben', 'Cy'], matches: [MAIN, { ...address, players: 2, title: "Ana's table" }] },
  ]);
  expect(front().room.figures().refusals.get('name_taken')).toBe(1);
  await ana.ask(MAIN, 'join');
  expect(ben.last('view').players).toMatchObject([{ name: 'Ben' }]);
  expect(overview().people).toMatchObject([{ seatedAt: MAIN }, { seatedAt: address }, { seatedAt: null }]);
});

it("carries out the host's actions", async () => {
  const { ana, ben, address, act, idOf, overview, begin } = await table();
  await begin();
  expect(await ana.ask(address, 'chat', { text: 'hi' })).toMatchObject([{ type: 'said' }]);
  const [{ at }] = overview().chat;
  await act({ type: 'delete_line', chat: address, name: 'Ana', at });
  expect(overview().chat).toEqual([]);
  await act({ type: 'mute', person: idOf('Ana'), muted: true });
  expect(await ana.ask(address, 'chat', { text: 'hi' })).toMatchObject([{ code: 'muted' }]);
  await act({ type: 'rename', person: idOf('Ana'), name: 'Anita' });
  await act({ type: 'pause', match: address });
  expect(ben.last('view')).toMatchObject({ paused: true, players: [{ name: 'Anita' }, {}] });
  await act({ type: 'remove', person: idOf('Anita') });
  expect(await ana.ask(address, 'join')).toMatchObject([{ code: 'removed' }]);
  await act({ type: 'end', match: address });
  expect(ben.last('unseated')).toMatchObject({ reason: 'ended' });
  expect(overview().matches).toMatchObject([MAIN]);
});

it('keeps teams, their chat and their ratings on a worker', async () => {
  const { ana, ben, address, overview, pass } = await table();
  await ana.ask(address, 'settings', { teams: 2 });
  await ana.ask(address, 'team', { team: 1 });
  expect(await ana.ask(address, 'balance')).toEqual([]);
  const teams = () => ben.last('view').players.map(({ team }) => team);
  await expect.poll(() => pass(0.2).then(teams)).toEqual([0, 1]);
  await ana.ask(address, 'chat', { text: 'psst', team: true });
  expect([ana.last('team_chat').text, ben.last('team_chat')]).toEqual(['psst', undefined]);
  expect(overview().chat).toMatchObject([{ text: 'psst', team: expect.any(Number) }]);
});

it('gives a worker a map that only the front has, however large', async () => {
  const drawn = { name: 'Drawn', seats: 3, generate: () => ({ cells: 'ñ'.repeat(100_000) }) };
  const maps = { find: (game, id) => (id === 'drawn' ? drawn : tallyMaps.find(game, id)) };
  const { ana, ben, address, owner, pass } = await table({ maps });
  expect(await ana.ask(address, 'settings', { map: 'none' })).toMatchObject([{ code: 'no_such_map' }]);
  expect(await ana.ask(address, 'settings', { map: 'drawn' })).toEqual([]);
  expect(ben.last('map').map).toEqual(drawn.generate());
  owner.link.dead = true;
  await pass(6);
  ben.answers.length = 0;
  await ana.ask(address, 'add_bot');
  expect(ben.last('view')).toMatchObject({ map: 'drawn', seats: 3, players: { length: 3 } });
});

it('gives a waiting table on a worker the new version of its map', async () => {
  let drawn = { name: 'Drawn', seats: 3, generate: () => ({ version: 1 }) };
  const maps = { find: (game, id) => (id === 'drawn' ? drawn : tallyMaps.find(game, id)) };
  const { ana, ben, address, pass } = await table({ maps });
  await ana.ask(address, 'settings', { map: 'drawn' });
  drawn = { ...drawn, generate: () => ({ version: 2 }) };
  await pass(3);
  expect(ben.last('map').map).toEqual({ version: 2 });
});

it("resumes a dead worker's match within 10 s, and takes it when no worker is left", async () => {
  const { ana, ben, address, owner, other, pass, ownerOf, begin } = await table();
  await begin();
  await ana.ask(address, 'chat', { text: 'hi' });
  for (const [dying, heir] of [
    [owner, other.id],
    [other, 'front'],
  ] as const) {
    const [{ stream, input }, { tick }] = [ana.last('joined'), ben.last('view')];
    dying.link.dead = true;
    await pass(10);
    expect(await ownerOf(address)).toBe(heir);
    expect(ben.last('view')).toMatchObject({ phase: 'playing', players: [{ name: 'Ana' }, { name: 'Ben' }] });
    expect(ben.last('view').tick).toBeGreaterThan(tick);
    expect(ana.last('joined').seat).toBe(0);
    expect([stream, input]).not.toContain(ana.last('joined').stream);
    expect(await ana.ask(address, 'chat_history')).toMatchObject([{ lines: [{ text: 'hi' }] }]);
  }
});

it("repeats a moved match's topics at each ping, until the page has synced", async () => {
  const { ana, address, owner, pass } = await table();
  const told = () => ana.answers.splice(0).filter(({ type }) => type === 'joined').length;
  owner.link.dead = true;
  await pass(8);
  expect(told()).toBeGreaterThan(3);
  await ana.ask(address, 'sync');
  told();
  await pass(3);
  expect(told()).toBe(0);
});

it('makes a match that was given to a dead worker, and keeps the lobby going meanwhile', async () => {
  const { other, program, pass, ana } = await table();
  other.link.dead = true;
  const cy = program('Cy');
  expect(await cy.ask(LOBBY, 'create', { game: 'tally' })).toEqual([]);
  expect(await ana.ask(LOBBY, 'ping')).toMatchObject([{ type: 'pong' }]);
  await pass(5);
  expect(cy.answers.filter(({ ref }) => ref)).toMatchObject([{ type: 'joined', seat: 0 }]);
});

it('plays on without a front, and the next one adopts the match and stores its result', async () => {
  const sim = await table();
  const { ana, ben, address, owner, pass, store } = sim;
  await sim.begin();
  await sim.front().close();
  await pass(1);
  sim.front().link.dead = true;
  await pass(20);
  expect([ana.last('closing'), ben.last('view').phase]).toEqual([undefined, 'playing']);
  expect(await ana.ask(address, 'chat', { text: 'hi' })).toMatchObject([{ type: 'said' }]);
  const cy = sim.program('Cy');
  expect(await cy.ask(MAIN, 'join', { inbox: cy.inbox })).toMatchObject([{ code: 'lobby_away' }]);
  ana.send(address, 'score', { points: 10 });
  await pass(3);
  expect(ben.last('view').result).toMatchObject({ winner: 0, saved: false });

  await sim.startFront();
  await pass(10);
  expect(await sim.ownerOf(address)).toBe(owner.id);
  expect(await store.rounds.list({ limit: 9, all: true })).toMatchObject([
    { result: ben.last('view').result },
  ]);
  expect(await store.chat.latest(topics.chat(address), 9)).toMatchObject([{ text: 'hi' }]);
  expect(sim.overview().people).toMatchObject([
    { name: 'Ana', connected: true, seatedAt: address },
    { name: 'Ben', connected: true, seatedAt: address },
  ]);
});

it('moves nothing for a broker that restarts, though the workers return after the front', async () => {
  const { broker, ben, address, owner, other, pass, ownerOf, begin } = await table();
  await begin();
  broker.down = true;
  await pass(90);
  broker.down = false;
  for (const { link } of [owner, other]) link.stalled = true;
  await pass(4);
  for (const { link } of [owner, other]) link.stalled = false;
  await pass(2);
  expect(await ownerOf(address)).toBe(owner.id);
  expect(ben.last('view')).toMatchObject({
    phase: 'playing',
    players: [{ connected: true }, { connected: true }],
  });
});

it('hands a match over at the very tick', async () => {
  const { ana, ben, address, owner, other, pass, ownerOf, begin } = await table();
  await begin();
  ana.send(address, 'score', { points: 3 });
  await pass(0.25);
  await Promise.all([owner.worker.leave(), pass(1)]);
  expect(await ownerOf(address)).toBe(other.id);
  expect(ben.last('view')).toMatchObject({ resuming: true, state: { players: [{ score: 3 }, {}] } });
});

it('refuses a worker of another build', async () => {
  const { startWorker, pass, ownerOf } = await simulate();
  const { refusals } = startWorker('another');
  await pass(2);
  expect(refusals[0]).toContain("its build is another, and the front's is one");
  expect(await ownerOf(MAIN)).toBe('front');
});
