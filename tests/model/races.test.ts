// Races and leftovers in a match's life, each cut down to the few steps that show it.

import { expect, it } from 'vitest';
import { tally, tallyMaps } from '#common/match/testing/tally.ts';
import { topics } from '#common/protocol/topics.ts';
import { LOBBY, MAIN } from '../support/test-room.ts';
import { checkBaseline, checkSafety } from './laws.ts';
import { buildStage, duel, openWorld, type World } from './world.ts';

const DUEL = topics.commands({ game: 'duel', match: 'main' });

const open = async () => openWorld(await buildStage([tally, duel], tallyMaps));

function namesAt({ said }: World, game: string): string[] {
  const view = said.findLast(({ topic }) => topic === topics.players({ game, match: 'main' }));
  return JSON.parse(view.payload).players.map(({ name }) => name);
}

it('seats a key under its newest name, when it is renamed as it joins', async () => {
  const world = await open();
  const [ana, ben] = world.actors;
  world.send(ana, MAIN, { type: 'join', name: 'Ana' });
  world.send(ana, LOBBY, { type: 'hello', name: 'Anita' });
  await world.ask(ben, LOBBY, { type: 'ping' });
  await world.ask(ben, MAIN, { type: 'join', name: 'Ana' });
  world.life.clock.advance(100);
  expect(namesAt(world, 'tally')).toEqual(['Anita', 'Ana']);
});

it('tells two people apart whose checkpoints, from either side of a rename, hold one name', async () => {
  const world = await open();
  const [ana, ben] = world.actors;
  await world.ask(ana, DUEL, { type: 'join', name: 'Ana' });
  await world.pass(110);
  await world.ask(ana, LOBBY, { type: 'hello', name: 'Anita' });
  await world.ask(ben, MAIN, { type: 'join', name: 'Ana' });
  // Long enough for one game to tick, and not the other.
  await world.pass(40);
  await world.crash(world.rest);
  await checkSafety(world);
  expect([namesAt(world, 'duel'), namesAt(world, 'tally')]).toEqual([['Ana'], ['Ana 2']]);
});

it('keeps no chat of someone who came and went within a tick', async () => {
  const world = await open();
  const held = world.life.held();
  for (const type of ['join', 'chat', 'leave'])
    world.send(world.actors[0], MAIN, { type, name: 'Ana', text: 'hi' });
  await checkBaseline(world, held);
});

it('keeps no chat of a match that a crash cut off before its first checkpoint', async () => {
  const world = await open();
  const held = world.life.held();
  for (const type of ['join', 'chat']) world.send(world.actors[0], MAIN, { type, name: 'Ana', text: 'hi' });
  await world.crash(world.rest);
  await checkBaseline(world, held);
});

it('shows the next people at the main table nothing of the last ones’ chat, even after a restart', async () => {
  const world = await open();
  const [ana, ben] = world.actors;
  await world.ask(ana, MAIN, { type: 'join', name: 'Ana' });
  await world.pass(100);
  for (const type of ['chat', 'leave']) world.send(ana, MAIN, { type, text: 'private' });
  await world.ask(ben, MAIN, { type: 'join', name: 'Ben' });
  await world.pass(100);
  await world.store.data.query('SELECT 1');
  expect(await world.ask(ben, MAIN, { type: 'chat_history' })).toMatchObject({ lines: [] });
  await world.restart();
  expect(await world.ask(ben, MAIN, { type: 'chat_history' })).toMatchObject({ lines: [] });
});

it('sends nobody back to a queue that they left long ago', async () => {
  const world = await open();
  const [ana, ben, cy, di, eva] = world.actors;
  const queue = (actor, game: string) =>
    world.ask(actor, LOBBY, { type: 'queue', game, name: `No. ${world.actors.indexOf(actor)}` });
  for (const actor of [ana, ben]) await queue(actor, 'duel');
  for (const actor of [cy, di]) await queue(actor, 'tally');
  await world.pass(5200);
  const { address } = world.life.matches.all.at(-1);
  await world.ask(cy, topics.commands(address), { type: 'leave' });
  await world.ask(ana, topics.commands(address), { type: 'join', name: 'Ana' });
  await world.ask(di, topics.commands(address), { type: 'leave' });
  await world.ask(ben, LOBBY, { type: 'create', game: 'tally', name: 'Ben' });
  await world.pass(200);
  expect(await queue(eva, 'duel')).toBeUndefined();
});
