import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { tally } from '#common/match/testing/tally.ts';
import { tableSizes } from '#room/lobby/queue.ts';
import { LOBBY, startTestRoom } from '../support/test-room.ts';

const duel = { ...tally, id: 'duel', seats: { min: 2, max: 2 } };

async function crowd(count: number) {
  const test = await startTestRoom({ games: [tally, duel] });
  const people = await Promise.all(
    Array.from({ length: count }, async (_, index) => {
      const program = await test.program();
      const seats = () => program.answers().filter(({ type }) => type === 'joined');
      return {
        ...program,
        seats,
        table: () => seats().at(-1)?.match,
        queue: (game = 'duel') => program.send(LOBBY, 'queue', { name: `P${index}`, game }),
        say: (type: string) => program.send(`clients/duel/sala/${seats().at(-1).match}`, type),
      };
    }),
  );
  const tables = () =>
    test.spectator
      .json('clients/lobby/matches')
      .at(-1)
      .filter(({ match }) => match !== 'main');
  return { ...test, people, tables };
}

describe('the queue of a game for two', () => {
  it('makes ten matches of twenty who come at once, with nobody in two', async () => {
    const { people, pass, tables } = await crowd(20);
    await Promise.all(people.map(({ queue }) => queue()));
    await pass(0.2, ...people);
    expect(tables()).toMatchObject(Array(10).fill({ game: 'duel', seats: 2, players: 2, phase: 'waiting' }));
    expect(people.map(({ seats }) => seats().length)).toEqual(Array(20).fill(1));
    expect(new Set(people.map(({ seats }) => `${seats()[0].match} ${seats()[0].seat}`)).size).toBe(20);
  });

  it('pairs at once and in order, and never a key with itself', async () => {
    const [a, b, c] = (await crowd(3)).people;
    expect([await a.queue(), await a.queue()]).toEqual([undefined, undefined]);
    expect(await b.queue()).toMatchObject({ type: 'joined', game: 'duel', seat: 1 });
    await Promise.all([c.queue(), a.catchUp()]);
    expect([a.table(), c.table()]).toEqual([b.table(), undefined]);
  });

  it.each([
    ['cancels', ({ send }) => send(LOBBY, 'unqueue', { name: 'P0', game: 'duel' })],
    ['queues for another game', ({ queue }) => queue('tally')],
    ['takes a seat', ({ send }) => send('clients/tally/sala', 'join', { name: 'P0' })],
    ['misses a ping', (_, pass) => pass(1.6)],
    ['was silent for 3 s', ({ send }, pass) => pass(3.2).then(() => send(LOBBY, 'ping'))],
  ])('does not match someone who %s', async (_, act) => {
    const { people, pass, tables } = await crowd(2);
    await people[0].queue();
    await act(people[0], pass);
    await people[1].queue();
    await pass(2, people[1]);
    expect(tables()).toEqual([]);
  });

  it('drops whoever is not ready in 15 s, and puts the other at the head of the queue', async () => {
    const { people, pass, spectator } = await crowd(4);
    const [keen, idle, waiting, late] = people;
    for (const { queue } of [keen, idle, waiting]) await queue();
    await keen.catchUp();
    const first = keen.table();
    await keen.say('ready');
    await pass(14.5, ...people);
    expect(spectator.json(`clients/duel/players/${first}`).at(-1)).toMatchObject({
      readyWithin: 1,
      players: [{}, {}],
    });

    await pass(0.8, ...people);
    await late.queue();
    const unseated = ({ answers }) => answers().find(({ type }) => type === 'unseated').reason;
    expect([unseated(idle), unseated(keen)]).toEqual(['not_ready', 'requeued']);
    expect(keen.seats().at(-1)).toMatchObject({ match: waiting.table(), seat: 0 });
    expect([idle.seats().length, late.table()]).toEqual([1, undefined]);
  });

  it('sends back at once someone whose partner leaves, but not once they have played', async () => {
    const { people, pass, tables } = await crowd(3);
    const [a, b, c] = people;
    for (const { queue } of people) await queue();
    await b.say('leave');
    await pass(0.3, ...people);
    expect(a.table()).toBe(c.table());

    for (const { say } of [a, c]) await say('ready');
    await pass(4, ...people);
    await c.say('leave');
    await pass(20, ...people);
    expect(tables()).toMatchObject([{ match: a.table(), phase: 'finished', players: 1 }]);
  });
});

describe('the queue of a larger game', () => {
  it('gathers for 5 s, and fills tables evenly in order of arrival', async () => {
    const { people, pass, tables } = await crowd(9);
    for (const { queue } of people.slice(0, 2)) await queue('tally');
    await pass(4.5, ...people);
    for (const { queue } of people.slice(2)) await queue('tally');
    await pass(0.2, ...people);
    expect(tables()).toEqual([]);
    await pass(0.6, ...people);
    await pass(0.2);
    expect(people.map(({ table }) => table())).toEqual(
      tables().flatMap(({ match }) => [match, match, match]),
    );
  });

  it('starts without one who is not ready', async () => {
    const { people, pass, tables } = await crowd(3);
    for (const { queue } of people) await queue('tally');
    await pass(5.2, ...people);
    await pass(0.1, ...people);
    for (const { send, table } of people.slice(1)) await send(`clients/tally/sala/${table()}`, 'ready');
    await pass(19, ...people);
    expect(tables()).toMatchObject([{ phase: 'playing', players: 2 }]);
  });

  it('sizes tables within their range, a player apart at most, leaving too few for another', () => {
    fc.assert(
      fc.property(fc.nat(200), fc.integer({ min: 2, max: 4 }), fc.nat(14), (waiting, min, spare) => {
        const sizes = tableSizes(waiting, min, min + spare);
        const left = waiting - sizes.reduce((sum, size) => sum + size, 0);
        expect(left >= 0 && left < min).toBe(true);
        expect(sizes.every((size) => size >= min && size <= min + spare && sizes[0] - size <= 1)).toBe(true);
      }),
      { seed: 1 },
    );
  });
});
