import { describe, expect, test } from 'vitest';
import { tally } from '#common/match/testing/tally.ts';
import { simulate } from '../cluster/support/simulation.ts';

const LOBBY = undefined;
const SEATS = 16;

/** A game whose ticks take as long as the test says, on a meter that nothing else moves. */
function costly() {
  const machine = { spent: 0, heap: 0, msASeat: 0.05 };
  const meter = { time: () => machine.spent, heapShare: () => machine.heap };
  const game = {
    ...tally,
    seats: { min: 2, max: SEATS },
    step({ state, map }) {
      machine.spent += state.players.length * machine.msASeat * map.weight;
    },
  };
  const map = (weight: number) => ({ name: '', seats: SEATS, generate: () => ({ weight }) });
  const shelf = { wide: map(1), light: map(0.01), heavy: map(2) };
  game.maps = { default: 'wide', generators: shelf };
  return { machine, meter, parts: { games: [game], maps: { find: (_game, id) => shelf[id] } } };
}

async function server() {
  const { machine, meter, parts } = costly();
  const sim = await simulate({ ...parts, meter });
  let count = 0;

  function person() {
    const one = sim.program(`Player ${count++}`);
    one.clock.every(1, () => one.send(LOBBY, 'ping'));
    return one;
  }
  /** Waiting tables, each with its owner and that many bots. */
  async function tables(many: number, bots: number, options = {}) {
    const owners = Array.from({ length: many }, person);
    for (const owner of owners) owner.send(LOBBY, 'create', { game: 'tally', goal: 1000, ...options });
    await sim.pass(0.25);
    const made = owners.map((owner) => {
      const { game, match } = owner.last('joined');
      return {
        owner,
        send: (type: string, fields = {}) => owner.send({ game, match }, type, fields),
        at: { game, match },
      };
    });
    for (const { send } of made) for (let bot = 0; bot < bots; bot++) send('add_bot');
    await sim.pass(0.25);
    return made;
  }
  async function start(made, seconds = 6) {
    for (const { send } of made) send('start');
    await sim.pass(seconds);
  }
  /** The largest share of any one step that ticks took. */
  async function peakOver(seconds: number): Promise<number> {
    let [peak, before] = [0, machine.spent];
    await sim.pass(seconds, () => {
      peak = Math.max(peak, (machine.spent - before) / 125);
      before = machine.spent;
    });
    return peak;
  }
  const figures = () => sim.front().room.figures();
  const playing = () => figures().matches.filter(({ phase }) => phase === 'playing').length;
  async function dropTicks(seconds: number): Promise<void> {
    await sim.pass(seconds, () => {
      sim.front().clock.skipped += 50;
    });
  }
  return { ...sim, machine, person, tables, start, peakOver, figures, playing, dropTicks };
}

const busy = (cause: string) => ({
  type: 'error',
  code: 'server_busy',
  message: expect.stringContaining(cause),
});

describe('tables of bots that were cheap while they waited', () => {
  test('start only as far as the time goes, and leave room for people', async () => {
    const { tables, start, peakOver, playing, figures, pass } = await server();
    const hoard = await tables(40, 15);
    await start(hoard, 0);
    expect(await peakOver(16)).toBeLessThan(0.4);
    const admitted = playing();
    expect(admitted).toBeGreaterThan(10);
    expect(figures().load.held).toBe(40 - admitted);
    const told = hoard.filter(({ owner }) => owner.last('error'));
    expect(told.length).toBeGreaterThanOrEqual(40 - admitted);
    expect(hoard[39].owner.last('error')).toMatchObject({ ...busy('when there is room'), ...hoard[39].at });

    await start(await tables(1, 3), 4);
    expect(playing()).toBe(admitted + 1);

    for (const { send } of hoard.slice(0, 5)) send('leave');
    await pass(10);
    expect(playing()).toBeGreaterThanOrEqual(admitted);
  });

  test('gain nothing from a light map that is changed in the countdown', async () => {
    const { tables, start, peakOver } = await server();
    await start(await tables(3, 15, { map: 'light' }));
    const hoard = await tables(40, 1, { map: 'light' });
    await start(hoard, 2);
    for (const { send } of hoard) {
      send('settings', { map: 'heavy' });
      for (let bot = 0; bot < 14; bot++) send('add_bot');
      send('ready');
    }
    const peak = await peakOver(12);
    expect(peak).toBeGreaterThan(0.2);
    expect(peak).toBeLessThan(0.5);
  });

  test('do not all resume after a restart, and the log says so', async () => {
    const { machine, tables, start, peakOver, front, startFront, playing, logged } = await server();
    machine.msASeat = 0;
    await start(await tables(30, 15), 22);
    expect(playing()).toBe(30);
    front().link.dead = true;
    machine.msASeat = 0.05;
    logged.length = 0;
    await startFront();
    expect(await peakOver(16)).toBeLessThan(0.4);
    expect(playing()).toBeGreaterThan(10);
    expect(logged.join()).toContain('rounds wait for room');
  });

  test('are held at a rematch too', async () => {
    const { tables, start, peakOver, figures, pass } = await server();
    const hoard = await tables(24, 15, { goal: 1 });
    for (const group of [hoard.slice(0, 8), hoard.slice(8, 16), hoard.slice(16)]) {
      await start(group, 3.5);
      for (const { send } of group) send('score', { points: 1 });
      await pass(3);
    }
    expect(figures().matches.filter(({ phase }) => phase === 'finished')).toHaveLength(24);
    for (const { send } of hoard) send('ready');
    expect(await peakOver(10)).toBeLessThan(0.4);
    expect(figures().load.held).toBeGreaterThan(0);
  });

  test('cannot be filled in play, all between two ticks', async () => {
    const { tables, start, peakOver } = await server();
    const hoard = await tables(40, 1, { late: true });
    await start(hoard);
    for (const { send } of hoard) for (let bot = 0; bot < 14; bot++) send('add_bot');
    expect(await peakOver(4)).toBeLessThan(0.6);
    expect(hoard[39].owner.last('error')).toMatchObject(busy('ticks'));
  });
});

describe('an overloaded server', () => {
  test.each([
    ['memory', async ({ machine }) => Object.assign(machine, { heap: 0.8 })],
    ['late', ({ dropTicks }) => dropTicks(4)],
    ['ticks', ({ machine, pass }) => Object.assign(machine, { msASeat: 0.3 }) && pass(4)],
  ])(
    'refuses tables, bots and deals for %s, keeps the queue waiting, and recovers',
    async (cause, strain) => {
      const sim = await server();
      const [waiting] = await sim.tables(1, 0);
      await sim.start(await sim.tables(7, 15));
      await strain(sim);
      const [ana, ben] = [sim.person(), sim.person()];
      ana.send(LOBBY, 'create', { game: 'tally' });
      waiting.send('add_bot');
      await sim.pass(0.125);
      expect([ana.last('error'), waiting.owner.last('error')]).toMatchObject([busy(cause), busy(cause)]);
      expect(sim.figures().load.overload).toBe(cause);
      await expect(sim.act({ type: 'deal', game: 'tally' })).rejects.toMatchObject({ code: 'server_busy' });

      for (const one of [ana, ben]) one.send(LOBBY, 'queue', { game: 'tally' });
      await (cause === 'late' ? sim.dropTicks(6) : sim.pass(6));
      expect([ben.answers.filter(({ type }) => type !== 'pong'), sim.playing()]).toEqual([[], 7]);
      Object.assign(sim.machine, { heap: 0, msASeat: 0.05 });
      await sim.pass(7);
      expect(ben.last('joined')).toBeDefined();
    },
  );
});

describe('ordinary use', () => {
  test('a class of 60 all start at once on a machine that is far too slow', async () => {
    const { machine, tables, start, dropTicks, playing, figures } = await server();
    machine.msASeat = 1;
    await start(await tables(15, 1));
    await dropTicks(5);
    await start(await tables(15, 1), 0);
    await dropTicks(3.5);
    expect([playing(), figures().refusals.size]).toEqual([30, 0]);
  });

  test('one stall refuses nothing, even within a tick', async () => {
    const { machine, tables, start, front, pass, figures, playing } = await server();
    await start(await tables(60, 1));
    const { spent } = machine;
    Object.defineProperty(machine, 'msASeat', { get: () => (machine.spent === spent ? 5000 : 0.05) });
    front().clock.skipped += 10_000;
    await pass(1);
    await start(await tables(5, 1), 3.5);
    expect([playing(), figures().refusals.size]).toEqual([65, 0]);
  });
});

test('a busy worker is passed over, and with all of them busy a table is refused', async () => {
  const [one, other] = [costly(), costly()];
  const sim = await simulate(one.parts);
  const workers = [sim.startWorker(undefined, one.meter), sim.startWorker(undefined, other.meter)];
  await sim.pass(2);
  const create = async (name: string) => {
    const player = sim.program(name);
    const [answer] = await player.ask(LOBBY, 'create', { game: 'tally' });
    return { player, answer };
  };
  other.machine.heap = 0.9;
  await sim.pass(0.5);
  const made = [await create('Ana'), await create('Ben'), await create('Cy')];
  for (const { answer } of made) expect(await sim.ownerOf(answer)).toBe(workers[0].id);

  one.machine.heap = 0.9;
  await sim.pass(0.5);
  expect((await create('Di')).answer).toMatchObject(busy('memory'));
  expect(await made[2].player.ask(made[2].answer, 'add_bot')).toMatchObject([busy('memory')]);
  other.machine.heap = 0;
  await sim.pass(0.5);
  expect(await sim.ownerOf((await create('Eva')).answer)).toBe(workers[1].id);
});
