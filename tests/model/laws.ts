// What must hold of a room after every step, and what must be reachable from wherever a story ends.

import { hash } from 'node:crypto';
import { expect } from 'vitest';
import { EMPTY_TABLE_MS, HOLD_MS } from '#common/protocol/limits.ts';
import { MAIN_TABLE, type MatchAddress, sameMatch, topics } from '#common/protocol/topics.ts';
import type { MatchCheckpoint } from '#room/match/persistence/checkpoint.ts';
import { loadCheckpoints } from '#room/store/testing/test-store.ts';
import type { Actor, World } from './world.ts';

const repeated = <T>(values: T[]): T[] => values.filter((value, index) => values.indexOf(value) !== index);

/** Only a checkpoint says whose a seat is, so this lets every match tick and store itself. */
async function tablesOf(world: World) {
  for (let round = 0; round < 2; round++) await world.pass(100);
  return (await loadCheckpoints(world.store.data)).map(({ game, match, state }) => {
    const { seats, options } = (JSON.parse(state) as MatchCheckpoint).match.table;
    const people = seats.flatMap(({ player, name }) => {
      const actor = world.actors.find(({ key }) => hash('sha256', key, 'base64url') === player);
      return actor ? { actor, name } : [];
    });
    return { game, match, seats, options, people };
  });
}

export async function checkSafety(world: World): Promise<void> {
  const tables = await tablesOf(world);
  const people = tables.flatMap((table) => table.people);
  expect(repeated(people.map(({ actor }) => world.actors.indexOf(actor))), 'keys in two seats').toEqual([]);
  expect(repeated(people.map(({ name }) => name.toLowerCase())), 'names in two seats').toEqual([]);
  for (const { seats, options } of tables) {
    expect(seats.length, 'seats taken').toBeLessThanOrEqual(options.seats);
    expect(repeated(seats.map(({ seat }) => seat)), 'seats given twice').toEqual([]);
  }
  const running = world.life.matches.all.map(({ listing }) => listing).filter(({ players }) => players > 0);
  // A waiting table is kept for a while after its owner has gone.
  const inUse = tables.filter(
    (table) =>
      table.seats.length > 0 || !world.life.matches.all.some(({ address }) => address.match === table.match),
  );
  expect(inUse.map(({ game, match, seats }) => `${game}/${match} ${seats.length}`).sort(), 'stored').toEqual(
    running.map(({ game, match, players }) => `${game}/${match} ${players}`).sort(),
  );
  const online = world.said.findLast(({ topic }) => topic === topics.online)?.payload ?? '[]';
  expect(repeated(JSON.parse(online.toLowerCase())), 'names online twice').toEqual([]);
  expect(world.logged, 'the log').toEqual([]);
}

/** Returns the check, which reads only what is new each time. */
export function watchSecrets(world: World): () => Promise<void> {
  const secrets = new RegExp(
    world.actors.flatMap(({ key, secret, inbox }) => [key, secret, inbox]).join('|'),
  );
  let read = 0;
  return async () => {
    await world.spectator.client.subscribeAsync('#');
    const lines = [
      ...world.spectator.heard.splice(0),
      ...world.said.slice(read).map(({ payload }) => payload),
    ];
    read = world.said.length;
    expect(
      lines.filter((line) => secrets.test(line)),
      'secrets',
    ).toEqual([]);
  };
}

/** The host lets go, and everyone comes back and gets ready. Each match must then play, and end by `finish`. */
export async function checkPlayable(world: World, finish: (table: Seated) => void): Promise<void> {
  for (const actor of world.actors) actor.silent = false;
  const { room } = world.life;
  const { host } = room;
  await host.act({ type: 'offer', games: world.games.map(({ id }) => id) });
  for (const { id } of room.overview().removed) await host.act({ type: 'readmit', person: id });
  for (const type of ['resume', 'start'] as const) await host.act({ type });
  // Twice, since a matched table that has lost its players sends the rest back to the queue.
  for (let round = 0; round < 2; round++) {
    for (const actor of world.actors) world.send(actor, topics.lobbyCommands, { type: 'unqueue' });
    await world.pass(100);
  }
  const tables = await tablesOf(world);
  for (const [index, actor] of world.actors.entries()) {
    const { seated } = await world.ask(actor, topics.lobbyCommands, { type: 'hello', name: `No. ${index}` });
    const table = tables.find(({ people }) => people.some((person) => person.actor === actor));
    expect(seated, 'where the lobby says a key sits').toEqual(
      table ? { game: table.game, match: table.match } : null,
    );
  }

  let waiting = tables;
  for (let second = 0; second < 20 && waiting.length > 0; second++) {
    for (const table of waiting) {
      const { phase, players } = listingOf(world, table);
      const [{ actor: owner }] = table.people;
      const say = (actor: Actor, command: object) => world.send(actor, topics.commands(table), command);
      if (phase === 'playing' || phase === 'countdown') continue;
      say(owner, { type: 'settings', start: 'ready', seats: Math.max(2, table.options.seats) });
      if (players < 2) say(owner, { type: 'add_bot' });
      for (const { actor } of table.people) say(actor, { type: 'ready' });
    }
    await world.pass(1000);
    const playing = waiting.filter((table) => listingOf(world, table).phase === 'playing');
    for (const table of playing) finish({ ...table, world });
    await tablesOf(world);
    for (const table of playing) {
      expect(world.life.matches.find(table)?.listing.phase, 'after its end').not.toBe('playing');
    }
    waiting = waiting.filter((table) => !playing.includes(table));
  }
  expect(
    waiting.map((table) => listingOf(world, table)),
    'stuck',
  ).toEqual([]);
}

export interface Seated extends MatchAddress {
  readonly world: World;
  readonly people: readonly { readonly actor: Actor }[];
}

function listingOf(world: World, address: MatchAddress) {
  const match = world.life.matches.all.find((one) => sameMatch(one.address, address));
  if (!match) throw new Error('a match has gone from under its people');
  return match.listing;
}

/** Everyone goes silent. The room must then be as it was when it opened. It is closed afterwards. */
export async function checkBaseline(world: World, held: object): Promise<void> {
  for (const actor of world.actors) actor.silent = true;
  // A pause holds its seats for as long as the host likes.
  await world.life.room.host.act({ type: 'resume' });
  await world.pass(HOLD_MS + 1000);
  if (world.life.matches.all.some(({ report }) => report.kept)) await world.pass(EMPTY_TABLE_MS);
  const { life, store, said } = world;
  expect(
    life.matches.all.map(({ listing }) => listing).sort((a, b) => (a.game < b.game ? -1 : 1)),
  ).toMatchObject(
    world.games
      .map(({ id }) => id)
      .sort()
      .map((game) => ({ game, match: MAIN_TABLE, phase: 'waiting', players: 0 })),
  );
  expect(life.held(), 'tasks and subscriptions').toEqual(held);
  for (const rows of ['checkpoints', 'checkpoint_maps', 'chat']) {
    expect(await store.data.query(`SELECT * FROM ${rows}`), `left in ${rows}`).toEqual([]);
  }
  expect(await store.rounds.running(), 'rounds without an end').toEqual([]);
  const before = said.length;
  // It says goodbye to everyone whom it remembers.
  await life.close();
  expect(said.slice(before), 'people').toEqual([]);
  expect(world.logged, 'the log').toEqual([]);
}
