import { describe, expect, test } from 'vitest';
import { LobbyLists } from '#common/client/lobby-lists.ts';
import { topics } from '#common/protocol/topics.ts';
import { Clients } from '../people/clients.ts';
import { Scheduler } from '../scheduler.ts';
import { ChangeFeed } from './change-feed.ts';

const listing = (match: string, fields = {}) => ({
  game: 'tally',
  match,
  title: `Table ${match}`,
  phase: 'waiting',
  seats: 4,
  players: 1,
  people: 1,
  map: 'wide',
  open: true,
  ...fields,
});

/** A feed with one real follower, and as many more as `pages` says. Everyone keeps pinging. */
async function lobbyOf({ tables = 2, pages = 1 } = {}) {
  const clock = new Scheduler();
  const world = {
    listings: Array.from({ length: tables }, (_, index) => listing(`T${index}`)),
    reads: 0,
    bytes: 0,
    snapshots: 0,
    listening: true,
    losing: false,
  };
  const bus = {
    subscribe: () => () => {},
    mayHaveListeners: () => world.listening,
    publish(topic, text) {
      world.bytes += Buffer.byteLength(topic + text) + 6;
      if (!world.losing) lists.received(topic, Buffer.from(text));
    },
  };
  const clients = new Clients(bus, clock);
  const read = () => {
    world.reads++;
    return world.listings;
  };
  let feed = new ChangeFeed(bus, clock, clients, read);
  const crowd = Array.from({ length: pages }, (_, index) => clients.heard(`page ${index}`));
  const line = {
    send() {
      world.snapshots++;
      lists.answered(JSON.parse(`${feed.snapshotFor(crowd[0])}`));
    },
  };
  const lists = new LobbyLists(line, { subscribe: async () => {}, unsubscribe() {} }, () => clock.now);
  for (const [index, client] of crowd.entries()) Object.assign(client, { name: `Pupil ${index}` });
  await lists.restart(true);
  for (const client of crowd) feed.snapshotFor(client);

  function pass(seconds: number, everyTenth = () => {}): void {
    for (let tenth = 0; tenth < 10 * seconds; tenth++) {
      if (tenth % 10 === 0) for (const { id } of clients.all) clients.heardFrom(id);
      everyTenth();
      clock.advance(100);
    }
  }
  /** The old feed's clock stands still from here on. */
  function restartOn(later: Scheduler): void {
    feed = new ChangeFeed(bus, later, clients, read);
  }
  return { world, clients, crowd, lists, clock, pass, restartOn };
}

describe('a page', () => {
  test('follows every kind of change from one snapshot', async () => {
    const { world, crowd, lists, pass } = await lobbyOf();
    const steps = [
      [listing('T0', { paused: true }), listing('T1', { players: 2, open: false }), listing('T2')],
      [listing('T0'), listing('T2', { title: 'Ñu' })],
    ];
    for (const [step, listings] of steps.entries()) {
      world.listings = listings;
      Object.assign(crowd[0], { name: `Ana ${step}` });
      pass(0.1);
      expect(lists.matches.value).toStrictEqual(listings);
      expect(lists.online.value).toEqual([`Ana ${step}`]);
    }
    expect(world.snapshots).toBe(1);
  });

  test('asks again when it has missed a change, though nothing else changes', async () => {
    const { world, lists, pass } = await lobbyOf();
    Object.assign(world, { losing: true, listings: [listing('T9')] });
    pass(0.1);
    world.losing = false;
    pass(5);
    expect([lists.matches.value, world.snapshots]).toEqual([[listing('T9')], 2]);
  });

  test('asks again after a restart that its connection outlived, even if the numbers line up', async () => {
    const { world, lists, restartOn } = await lobbyOf();
    const later = new Scheduler();
    world.listings = [];
    restartOn(later);
    later.advance(100);
    expect([lists.matches.value, world.snapshots]).toEqual([[], 2]);
  });

  test('takes no snapshot or change while it does not follow', async () => {
    const { world, lists, pass } = await lobbyOf();
    lists.follow(false);
    world.listings = [];
    pass(6);
    expect([lists.matches.value.length, lists.current.value, world.snapshots]).toEqual([2, false, 1]);
  });
});

describe(topics.lobbyChanges, () => {
  test('reads nothing without a listener', async () => {
    const { world, pass } = await lobbyOf();
    Object.assign(world, { listening: false, reads: 0 });
    pass(10);
    expect([world.reads, world.bytes]).toEqual([0, 0]);
  });

  test('sends 1,500 pages next to nothing about 500 tables that stay as they are', async () => {
    const { world, pass } = await lobbyOf({ tables: 500, pages: 1500 });
    pass(10);
    expect((world.bytes * 1500) / 10).toBeLessThan(50_000);
  });

  test.each([60, 1500])('bounds what churn costs %i pages, and lets other news through', async (pages) => {
    const { world, clients, lists, clock, pass } = await lobbyOf({ tables: 500, pages });
    const churners = Array.from({ length: 400 }, (_, index) => clients.heard(`churner ${index}`));
    const churn = () => {
      for (const [index, client] of churners.entries())
        Object.assign(client, { name: `${index} ${clock.now}` });
      const title = `${clock.now}`.padEnd(40, 'ñ');
      world.listings = world.listings.map((one) => (one.match === 'NEW' ? one : { ...one, title }));
    };
    // Long enough to use up the burst that a quiet lobby has saved.
    pass(10, churn);
    world.bytes = 0;
    world.listings.push(listing('NEW'));
    Object.assign(clients.heard('newcomer'), { name: 'Zoe' });
    pass(4, churn);
    expect(lists.matches.value).toContainEqual(listing('NEW'));
    expect(lists.online.value).toContain('Zoe');
    expect(world.bytes / 4).toBeLessThan(Math.min(8000, 2e6 / pages));
    expect(world.snapshots).toBe(1);
  });

  test('catches up once the churn is over', async () => {
    const { world, lists, pass } = await lobbyOf({ tables: 0 });
    world.listings = Array.from({ length: 900 }, (_, index) => listing(`T${index}`));
    pass(1);
    expect(lists.matches.value.length).toBeLessThan(900);
    pass(10);
    expect(lists.matches.value).toEqual(world.listings);
  });
});
