// What may happen to a room, as data that fast-check can shrink, and how each is carried out.

import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { topics } from '#common/protocol/topics.ts';
import { direct, hostMove } from './host-steps.ts';
import { CAST, type World } from './world.ts';

/** Too few to go round, and two of them are one name. */
const name = fc.constantFrom('Ana', 'ANA', 'Ben', 'Cy', 'Di', 'Eva', 'Flo', 'Gil');
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
const command = (weight: number, type: string, fields = {}) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true }),
});

const delivery = { name, stream: fc.boolean(), feed: fc.boolean() };
const options = {
  seats: maybe(fc.integer({ min: 2, max: 4 })),
  start: maybe(fc.constantFrom('ready', 'full')),
  late: maybe(fc.constant(true)),
  teams: maybe(fc.constantFrom(0, 2)),
};
const LOBBY_TYPES = ['hello', 'create', 'queue', 'unqueue', 'next_table'];

const move = fc.record(
  {
    actor: fc.nat(CAST - 1),
    /** Which of the games, or of the running matches. */
    target: fc.nat(11),
    /** Whether it goes to the table where the actor last sat down. */
    home: fc.nat(4).map((roll) => roll > 0),
    command: fc.oneof(
      command(8, 'join', delivery),
      command(3, 'create', { ...delivery, ...options }),
      command(4, 'queue', { ...delivery, teams: options.teams }),
      command(1, 'unqueue'),
      command(2, 'next_table', delivery),
      command(3, 'hello', { name }),
      command(3, 'leave'),
      command(6, 'ready', { ready: fc.nat(5).map((roll) => roll > 0) }),
      command(3, 'start'),
      command(3, 'add_bot'),
      command(2, 'kick', { seat: fc.nat(3) }),
      command(1, 'settings', options),
      command(1, 'team', { team: fc.nat(1) }),
      command(1, 'vote', { map: fc.constantFrom('wide', 'narrow') }),
      command(2, 'chat', { text: fc.constant('hi') }),
      command(2, 'score', { points: fc.constant(10) }),
      command(7, 'host', { action: hostMove }),
    ),
    /** What comes before the next move: nothing, so many turns of the promise queue, or part of a tick. */
    gap: fc.constantFrom(0, 0, 0, 0, 1, 2, 3, 5, 8, 'time' as const),
  },
  { noNullPrototype: true },
);
const moves = fc.array(move, { maxLength: 10, size: 'max' });

/** Two keys alone, whose commands are the likelier to cross. */
const scuffle = moves.map((all) => all.map((one) => ({ ...one, actor: one.actor % 2 })));

/** Everyone at once, for one table. */
const rush = fc.nat(11).map((target) =>
  Array.from({ length: CAST }, (_, actor) => {
    return { actor, target, home: false, command: { type: 'join', name: `No. ${actor + CAST}` }, gap: 0 };
  }),
);

const step = fc.oneof(
  command(10, 'burst', { moves }),
  command(4, 'burst', { moves: scuffle }),
  command(2, 'burst', { moves: rush }),
  command(5, 'wait', { ms: fc.constantFrom(30, 900, 2900, 3100, 3100, 5100, 15_000) }),
  command(2, 'agree'),
  command(2, 'drop', { actor: fc.nat(CAST - 1) }),
  command(1, 'return', { actor: fc.nat(CAST - 1) }),
  command(1, 'expire', { moves }),
  command(1, 'restart', { moves }),
  command(2, 'crash', { moves, lost: moves, ms: fc.nat(100) }),
);
export const story = fc.array(step, { maxLength: 30, size: 'max' });

type Move = typeof move extends fc.Arbitrary<infer Value> ? Value : never;
export interface Step {
  readonly type: string;
  readonly moves?: Move[];
  readonly lost?: Move[];
  readonly ms?: number;
  readonly actor?: number;
}

export async function take(world: World, { type, moves = [], lost = [], ms = 0, actor = 0 }: Step) {
  if (type === 'drop' || type === 'return') world.actors[actor].silent = type === 'drop';
  if (type === 'wait') await world.pass(ms);
  // Up to the moment at which those who have just gone silent lose their seats.
  if (type === 'expire') await world.pass(59_700);
  if (type === 'agree') {
    for (const one of world.actors.filter(({ silent }) => !silent)) {
      const home = homeOf(world, one.inbox);
      if (home) world.send(one, topics.commands(home), { type: 'ready' });
    }
  }
  await burst(world, moves);
  await setImmediate();
  if (type === 'restart') await world.restart();
  if (type === 'crash') {
    world.life.clock.advance(ms);
    await world.crash(() => burst(world, lost));
  }
}

async function burst(world: World, moves: readonly Move[]): Promise<void> {
  for (const { actor, target, home, command, gap } of moves) {
    const sender = world.actors[actor];
    const { all } = world.life.matches;
    const own = home && command.type !== 'join' && homeOf(world, sender.inbox);
    if (command.type === 'host') {
      direct(world, command.action, actor, target);
    } else if (LOBBY_TYPES.includes(command.type)) {
      const game = world.games[target % world.games.length].id;
      world.send(sender, topics.lobbyCommands, { ...command, game });
    } else {
      world.send(sender, topics.commands(own || all[target % all.length].address), command);
    }
    if (gap === 'time') {
      await setImmediate();
      world.life.clock.advance(20);
    } else {
      for (let turn = 0; turn < gap; turn++) await undefined;
    }
  }
}

function homeOf({ said }: World, inbox: string) {
  const topic = topics.inbox(inbox);
  const joined = said.findLast((one) => one.topic === topic && one.payload.startsWith('{"type":"joined"'));
  return joined && JSON.parse(joined.payload);
}
