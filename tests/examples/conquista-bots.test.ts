import { once } from 'node:events';
import { type AddressInfo, createServer, type Server } from 'node:net';
import { fileURLToPath } from 'node:url';
import { connectAsync } from 'mqtt';
import { generate, parser } from 'mqtt-packet';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { startTestSala, type TestSala } from '../support/start-test-sala.ts';
import { openTable } from './conquista-table.ts';
import { findPython } from './python.ts';
import { runExample } from './run-example.ts';

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const BOTS: Record<string, [string, ...string[]]> = {
  Python: [findPython() ?? 'python3', '-W', 'error', here('../../examples/conquista_bot.py')],
  Shell: ['sh', here('../../examples/conquista_bot.sh')],
};
const GAMES = 20;

let sala: TestSala;
beforeAll(async () => {
  sala = await startTestSala({ mapsFolder: here('maps') });
});
afterAll(() => sala.close());

/** Listens on loopback until the test ends, and gives its address as a broker's. */
async function listen(server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `mqtt://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

it('each captures a city, prints the result and leaves nothing running', async () => {
  const rounds = Object.entries(BOTS).map(async ([name, command]) => {
    const { match, views } = await openTable(sala.mqttUrl, { map: 'doorstep', timeLimit: 0.1 });
    const awkward = `${name} "ñ" $0 \\`;
    const bot = runExample(command, { SALA_BROKER: sala.mqttUrl, SALA_MATCH: match, SALA_NAME: awkward });
    const ending = await bot.ended;
    expect(ending).toMatchObject({ code: 0, stderr: '' });
    expect(bot.hasProcesses()).toBe(false);

    await expect.poll(() => views.some(({ result }) => result)).toBe(true);
    const { result, tick } = views.find((view) => view.result);
    const line = result.ranking.find((one) => one.name === awkward);
    expect(line.captures).toBeGreaterThan(0);
    const verb = result.winner === null ? 'drew' : result.winner === line.seat ? 'won' : 'lost';
    expect(ending.stdout).toBe(`${awkward} ${verb} at tick ${tick}\n`);
  });
  await Promise.all(rounds);
});

describe.each(Object.entries(BOTS))('the %s bot', (name, command) => {
  const run = (env: NodeJS.ProcessEnv) => runExample(command, { SALA_BROKER: sala.mqttUrl, ...env });
  const failure = (words: RegExp) => ({ code: 1, stdout: '', stderr: expect.stringMatching(words) });

  it('sits ready at the main table, frees the seat when interrupted, and notices Sala closing', async () => {
    const own = await startTestSala();
    onTestFinished(() => own.close());
    const spectator = await connectAsync(own.mqttUrl, { reconnectPeriod: 0 });
    let players: unknown;
    spectator.on('message', (_topic, payload) => ({ players } = JSON.parse(`${payload}`)));
    await spectator.subscribeAsync('clients/conquista/players');
    const seated = [{ name: expect.stringContaining(name), ready: true }];

    const first = run({ SALA_BROKER: own.mqttUrl });
    await expect.poll(() => players).toMatchObject(seated);
    first.signal('SIGINT');
    expect(await first.ended).toMatchObject({ stdout: '', stderr: '' });
    expect(first.hasProcesses()).toBe(false);
    await expect.poll(() => players).toEqual([]);

    const second = run({ SALA_BROKER: own.mqttUrl });
    await expect.poll(() => players).toMatchObject(seated);
    await own.close();
    expect(await second.ended).toEqual(failure(/^The seat is gone: Sala is closing\n$/));
    expect(second.hasProcesses()).toBe(false);
  });

  it('says why it got no seat', async () => {
    const bot = run({ SALA_MATCH: 'ZZZZ' });
    expect(await bot.ended).toEqual(failure(/^No seat: there is no such match\n$/));
    expect(bot.hasProcesses()).toBe(false);
  });

  it('says that it cannot connect', async () => {
    const server = createServer();
    const closed = await listen(server);
    server.close();
    expect(await run({ SALA_BROKER: closed }).ended).toEqual(failure(/^Cannot reach Sala at mqtt:.*refused/));
  });

  it('sends the password, and says when the broker refuses it', async () => {
    let password: string | undefined;
    const strict = createServer((socket) => {
      const packets = parser().on('packet', (packet) => {
        if (packet.cmd !== 'connect') return;
        password = packet.password?.toString();
        socket.write(generate({ cmd: 'connack', returnCode: 5, sessionPresent: false }));
      });
      socket.on('data', (bytes) => packets.parse(bytes)).on('error', () => socket.destroy());
    });
    const bot = run({ SALA_BROKER: await listen(strict), SALA_PASSWORD: 'open sesame' });
    expect(await bot.ended).toEqual(failure(/not authori[sz]ed/i));
    expect(password).toBe('open sesame');
  });
});

it('the Python bot answers a round that resumes from an earlier tick', async () => {
  const views = [
    { type: 'view', phase: 'playing', tick: 100, state: { cities: [], teams: [] } },
    { type: 'view', phase: 'countdown', tick: 90, resuming: true },
  ];
  let pings = 0;
  const room = createServer((socket) => {
    const packets = parser().on('packet', (packet) => {
      if (packet.cmd === 'connect')
        socket.write(generate({ cmd: 'connack', returnCode: 0, sessionPresent: false }));
      if (packet.cmd !== 'publish') return;
      const { type, inbox } = JSON.parse(`${packet.payload}`);
      if (type === 'ping') pings++;
      const view = views.shift();
      if (view)
        socket.write(generate({ ...packet, topic: `clients/inbox/${inbox}`, payload: JSON.stringify(view) }));
    });
    socket.on('data', (bytes) => packets.parse(bytes)).on('error', () => socket.destroy());
  });
  runExample(BOTS.Python, { SALA_BROKER: await listen(room) });
  await expect.poll(() => pings).toBe(2);
});

it.runIf(process.env.LONG_TESTS)('each wins some games against the easiest built-in bot', async () => {
  const series = Object.entries(BOTS).map(async ([name, command]) => {
    const games = Array.from({ length: GAMES }, async (_, game) => {
      const { match } = await openTable(sala.mqttUrl, { timeLimit: 5 });
      const env = { SALA_BROKER: sala.mqttUrl, SALA_MATCH: match, SALA_NAME: `${name} ${game}` };
      return runExample(command, env).ended;
    });
    const endings = await Promise.all(games);
    const wins = endings.filter(({ stdout }) => stdout.includes(' won ')).length;
    console.log(`${endings.map(({ stdout }) => stdout).join('')}${name} won ${wins} of ${GAMES}`);
    expect(endings).toMatchObject(endings.map(() => ({ code: 0, stderr: '' })));
    // Even a bot that won only 70% of its games would fall short once in 25 million runs.
    expect(wins).toBeGreaterThanOrEqual(3);
  });
  await Promise.all(series);
});
