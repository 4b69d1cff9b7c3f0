// Programs that take turns, through the real commands: the arena, `sala bot`, `sala sim` and `sala replay`.

import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { create } from '#sdk/index.ts';
import { SALA } from '../support/child.ts';
import { launch } from '../support/launch.ts';
import { PROJECT } from '../support/project-copy.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import { arena, contest, faultsOf, replay, scratch } from './run-arena.ts';

const STARTER = readFileSync(join(PROJECT, 'examples/turns/conquista.py'), 'utf8');
/** No test here is about being late, whatever else the machine is doing. */
const PATIENT = '--turn-time 60 --join-within 120';
const hasSandbox = spawnSync('bwrap', ['--unshare-net', '--ro-bind', '/', '/', 'true']).status === 0;

const sala = (words: string[], input = '') =>
  execFileSync(SALA[0], [...SALA.slice(1), ...words], {
    input,
    encoding: 'utf8',
    maxBuffer: 1e9,
    stdio: 'pipe',
  });
const linesOf = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const replaysIn = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.sala'))
    .map((name) => [name, readFileSync(join(folder, name), 'base64')]);

function handIn(files: Record<string, string>): string {
  const folder = scratch();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

describe.skipIf(process.platform === 'win32')('in lock-step', () => {
  it.each([
    ['conquista', 'conquista'],
    ['raycast', 'fortaleza'],
    ['noodle', 'noodle'],
  ])('both starters of %s beat the easy bot, in the same games at any --parallel', async (game, file) => {
    const entrants = [
      `Py=stdio:python3 examples/turns/${file}.py`,
      `Js=stdio:node examples/turns/${file}.js`,
      'builtin:1',
    ];
    const [first, again] = await Promise.all(
      [1, 6].map((parallel) =>
        contest(`${PATIENT} --game ${game} --seed 1 --time-limit 3 --parallel ${parallel}`, entrants),
      ),
    );
    expect(first.standings.at(-1)).toMatchObject({ name: 'builtin-1', lost: 4 });
    expect(
      first.games.flatMap(({ players }) => players.flatMap(({ fault, warnings }) => fault ?? warnings)),
    ).toEqual([]);
    expect(replaysIn(first.folder)).toHaveLength(6);
    expect(replaysIn(again.folder)).toEqual(replaysIn(first.folder));
  });

  it('waits for an MQTT program as it does for one on a pipe, and keeps notes and refusals in the replay', async () => {
    const [piped, networked] = await Promise.all(
      ['stdio:node tests/cli/turn-bot.js stdio', 'node tests/cli/turn-bot.js'].map((command) =>
        contest(`${PATIENT} --seed 2 --time-limit 0.5`, [`Ana=${command}`, 'builtin:2']),
      ),
    );
    expect(replaysIn(networked.folder)).toEqual(replaysIn(piped.folder));
    const ticks = linesOf(sala(['replay', piped.games[0].replay, '--json']));
    expect(ticks.map(({ tick }) => tick)).toEqual([...Array(901).keys()]);
    expect(ticks[15].turns).toEqual([
      { tick: 15, seat: 0, text: 'turn 1', refused: [expect.stringContaining('"city":1')] },
    ]);
    expect(ticks.flatMap(({ events }) => events)).toContainEqual(
      expect.objectContaining({ type: 'upgraded', seat: 0 }),
    );
    expect(ticks.at(-1)).toMatchObject({
      state: { cities: expect.any(Array) },
      result: piped.games[0].result,
    });
  });

  it('plays in real time against an MQTT program that does not take turns', async () => {
    const entrants = [
      'Turns=stdio:python3 examples/turns/conquista.py',
      'Idle=node tests/cli/scripted-bot.js',
    ];
    const { games } = await contest(`${PATIENT} --seed 1 --speed 10 --time-limit 1`, entrants);
    expect(games.map(({ winner, players }) => [winner, players.map(({ fault }) => fault)])).toEqual(
      Array(2).fill(['Turns', [null, null]]),
    );
  });

  it('says so when `stdio:` was forgotten', async () => {
    const { games } = await contest(PATIENT, ['python3 examples/turns/conquista.py', 'builtin:1']);
    expect(games[0].players[0].fault.message).toContain('"stdio:python3 FILE"');
  });

  it('plays several maps, with three at a table, or in teams', async () => {
    const entrants = ['stdio:python3 examples/turns/conquista.py', 'builtin:1', 'builtin:3'];
    const { games } = await contest(
      `${PATIENT} --seed 1 --time-limit 1 --seats 3 --map triskelion --map classic`,
      entrants,
    );
    expect(games.map(({ map, players }) => `${map} ${players.length}`)).toEqual([
      ...Array(3).fill('triskelion 3'),
      ...Array(3).fill('classic 3'),
    ]);
    expect(new Set(games.map(({ players }) => players[0].name)).size).toBe(3);
    const teamed = await contest(
      `${PATIENT} --seed 1 --time-limit 1 --team-size 2 --set fog=true`,
      entrants.slice(0, 2),
    );
    expect(replay(teamed.games[0].replay).header.players.map(({ team }) => team)).toEqual([0, 0, 1, 1]);
    expect(faultsOf(teamed, 'conquista')).toEqual([undefined, undefined]);
  });

  it('takes a folder as pupils hand it in, and says what is wrong with each broken entry', async () => {
    const folder = handIn({
      'Begoña Núñez.py': `\uFEFF${STARTER.replaceAll('\n', '\r\n')}`,
      "<b>O'Neil $(x)/entrega/bot.py": `import helper\nprint("hello")\n${STARTER}`,
      "<b>O'Neil $(x)/entrega/helper.py": '',
      '=Crash.py': STARTER.replace(
        'commands, notes = [], []',
        'commands, notes = [], [1 / (3 - view["turn"])]',
      ),
      'Zip.zip': 'PK',
      'notes.txt': 'no entry',
      '.DS_Store': '',
    });
    const report = await contest(
      `${PATIENT} --seed 1 --time-limit 0.5 --no-sandbox --entrants ${folder}`,
      [],
    );
    const said = (name: string) =>
      JSON.stringify(
        report.games.flatMap(({ players }) =>
          players.filter((one) => one.name === name).map(({ fault, warnings }) => [fault, warnings]),
        ),
      );
    expect(report.games).toHaveLength(12);
    expect(faultsOf(report, 'Begoña Núñez')).toEqual(Array(6).fill(undefined));
    expect(said("<b>O'Neil $(x)")).toMatch(/printed ..hello.*stderr/);
    expect(said('=Crash')).toContain('ZeroDivisionError: division by zero (=Crash.py, line 13)');
    expect(said('Zip')).toContain('Zip.zip is an archive');
    expect(readFileSync(join(report.folder, 'results.csv'), 'utf8')).toContain(",'=Crash,");
    expect(readFileSync(join(report.folder, 'index.html'), 'utf8')).not.toContain('<b>');
  });

  it('goes on after a kill, to the results of a contest that was never stopped', async () => {
    const flags = `${PATIENT} --seed 3 --games 6 --time-limit 1 --parallel 1`;
    // It stalls in the fourth game, until the file is there.
    const gate = scratch();
    const entrants = [
      `Ana=stdio:echo >> ${gate}/runs; [ -e ${gate}/open ] || [ $(wc -l < ${gate}/runs) -lt 4 ] || sleep 600; python3 examples/turns/conquista.py`,
      'builtin:2',
    ];
    const stopped = arena(flags, entrants);
    await expect.poll(() => readdirSync(stopped.out), { timeout: 100_000 }).toContain('4-Ana.log');
    stopped.signal('SIGKILL');
    await stopped.ended;
    writeFileSync(join(gate, 'open'), '');

    expect(() => sala(['arena', '--resume', '--out', stopped.out, '--seed', '4'])).toThrow(
      'had another --seed',
    );
    const resumed = await launch(PROJECT, [...SALA, 'arena', '--resume', '--out', stopped.out]).ended;
    expect(resumed.stderr.match(/\[\d\/6\]/g)).toEqual(['[4/6]', '[5/6]', '[6/6]']);
    const whole = await contest(flags, entrants);
    for (const file of ['index.html', 'results.csv'])
      expect(readFileSync(join(stopped.out, file), 'utf8')).toBe(
        readFileSync(join(whole.folder, file), 'utf8'),
      );
    expect(replaysIn(stopped.out)).toEqual(replaysIn(whole.folder));
  });

  it.runIf(hasSandbox)('keeps an entry from the network, its rivals and too much memory', async () => {
    const server = createServer((socket) => socket.destroy());
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close());
    const attempts = {
      own: 'open("data.txt").read()',
      network: `socket.create_connection(("127.0.0.1", ${server.address().port}))`,
      rival: 'open("../Bo.py").read()',
      writing: 'open("new.txt", "w")',
      memory: 'bytearray(700_000_000)',
      processes: '[subprocess.Popen(["sleep", "1"]) for _ in range(40)]',
    };
    const tries = Object.entries(attempts).map(
      ([name, code]) =>
        `try:\n    ${code}\n    print("${name}", file=sys.stderr)\nexcept (OSError, MemoryError):\n    pass\n`,
    );
    const folder = handIn({
      'Ana/bot.py': `import socket, subprocess, sys\n${tries.join('')}${STARTER}`,
      'Ana/data.txt': '',
      'Bo.py': STARTER,
    });
    const managed = async (flags: string) => {
      const { games } = await contest(
        `${PATIENT} --time-limit 0.1 --parallel 1 --entrants ${folder}${flags}`,
        [],
      );
      expect(games[0].players.map(({ fault }) => fault)).toEqual([null, null]);
      return readFileSync(games[0].players[0].log, 'utf8').trim().split('\n');
    };
    expect(await managed('')).toEqual(['own']);
    expect(await managed(' --no-sandbox')).toEqual(Object.keys(attempts));
  });

  it('stops where there is no sandbox, and names the flag that does without', async () => {
    const words = [
      'arena',
      '--out',
      scratch(),
      '--entrants',
      handIn({ 'Ana.py': STARTER, 'Bo.py': STARTER }),
    ];
    const { code, stderr } = await launch(PROJECT, [...SALA, ...words], { PATH: scratch() }).ended;
    expect({ code, stderr }).toEqual({
      code: 1,
      stderr: expect.stringMatching(/sandbox cannot be used.*--no-sandbox/s),
    });
  });

  it('`sala bot` seats a program on a running Sala', async () => {
    const server = await startTestSala();
    onTestFinished(() => server.close());
    const host = await create('conquista', { broker: server.mqttUrl, settings: { timeLimit: 0.15 } });
    const words = [
      'bot',
      'python3 examples/turns/conquista.py',
      '--broker',
      server.mqttUrl,
      '--match',
      host.match,
      '--name',
      'Ana',
    ];
    const run = launch(PROJECT, [...SALA, ...words]);
    let levels: number[] = [];
    await host.play(({ state }) => {
      levels = state.cities.filter(({ owner }) => owner === 1).map(({ level }) => level);
    });
    expect(levels).toEqual([2]);
    expect(await run.ended).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^\w+ at conquista \(time\)/),
    });
  });
});

it('`sala sim` answers each line, and a list with a list', () => {
  const upgrade = { commands: [{ type: 'upgrade', city: 99 }] };
  const requests = [
    { type: 'step' },
    { type: 'reset', seed: 1, players: ['agent', 3] },
    { type: 'copy', to: 'b' },
    [
      { type: 'step', turns: [upgrade] },
      { type: 'step', id: 'b' },
    ],
    { type: 'reset', map: 'nowhere' },
  ];
  const [early, first, , [stepped, copied], lost, garbled] = linesOf(
    sala(['sim'], `${requests.map((one) => JSON.stringify(one)).join('\r\n')}\n{oops\n`),
  );
  expect([early, lost, garbled].map(({ message }) => message)).toEqual(
    ['reset first', 'nowhere', 'not JSON'].map((words) => expect.stringContaining(words)),
  );
  expect(first).toMatchObject({ tick: 0, ticksPerTurn: 15, views: [{ refused: [] }, null], result: null });
  expect(stepped).toMatchObject({
    tick: 15,
    views: [{ refused: [{ code: 'no_such_city' }], state: copied.views[0].state }, null],
  });
});
