// `sala load` as a host runs it. Whether a step is at full rate depends on the machine, and is not asserted.

import { readdir, rm } from 'node:fs/promises';
import { Command } from 'commander';
import { describe, expect, onTestFinished, test } from 'vitest';
import { type LoadFlags, loadOptions } from '#cli/load/flags.ts';
import { parseMetrics } from '#cli/load/parse-metrics.ts';
import type { LoadReport } from '#cli/load/ramp.ts';
import { games } from '#common/games/index.ts';
import { SALA } from '../support/child.ts';
import { type Launched, launch } from '../support/launch.ts';
import { PROJECT, scratchFolder } from '../support/project-copy.ts';
import { startTestSala } from '../support/start-test-sala.ts';

function read(...args: string[]): LoadFlags {
  const command = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  for (const option of loadOptions(games)) command.addOption(option);
  return command.parse(args, { from: 'user' }).opts();
}

async function load(...args: string[]): Promise<Launched & { leftovers(): Promise<string[]> }> {
  const scratch = await scratchFolder();
  onTestFinished(() => rm(scratch, { recursive: true, force: true }));
  const command = [...SALA, 'load', ...args];
  const leftovers = async (): Promise<string[]> =>
    (await readdir(scratch)).filter((name) => name.startsWith('sala'));
  return { ...launch(PROJECT, command, { TMPDIR: scratch }), leftovers };
}

test.each([
  ['--url', 'http://sala.invalid', 'only to this machine'],
  ['--url', 'http://127.0.0.1.sala.invalid', 'only to this machine'],
  ['--url', 'http://localhost@sala.invalid', 'only to this machine'],
  ['--url', 'localhost:8080', "the page's address"],
  ['--seconds', '601', 'from 5 to 600'],
  ['--players', '8001', 'from 2 to 8000'],
  ['--players', '1', 'from 2 to 8000'],
  ['--game', 'chess', 'The games are'],
])('%s %s is refused as it is read', (flag, value, cause) => {
  expect(() => read(flag, value)).toThrow(cause);
});

test('a link on this machine is cut to its page', () => {
  expect(read('--url', 'http://[::1]:81/sala#/lobby').url?.href).toBe('http://[::1]:81/sala/');
});

test.runIf(process.env.LONG_TESTS)('it plays on a Sala of its own, reports, and leaves nothing', async () => {
  const run = await load('--players', '4', '--json');
  const { code, stdout } = await run.ended;
  const { steps }: LoadReport = JSON.parse(stdout);
  expect([code, await run.leftovers()]).toEqual([0, []]);
  expect(steps).toMatchObject([{ matches: 1, players: 4, playing: 4 }]);
  const [{ frames = 0, perPlayer = {} } = {}] = steps;
  for (const figure of [frames, ...Object.values(perPlayer)]) expect(figure).toBeGreaterThan(0);
});

describe.runIf(process.env.LONG_TESTS)('sala load', { timeout: 120_000 }, () => {
  test('reports so far on Ctrl+C', async () => {
    const run = await load('--players', '16');
    await run.printed(/Matches/);
    run.pressCtrlC();
    expect(await run.ended).toMatchObject({
      code: 130,
      stdout: expect.stringContaining('the run was stopped'),
      stderr: '',
    });
    expect(await run.leftovers()).toEqual([]);
  });

  test('takes its Sala with it when it is killed', async () => {
    const run = await load('--players', '16');
    await run.printed(/Matches/);
    expect(await run.leftovers()).toHaveLength(1);
    run.signal('SIGKILL');
    await run.ended;
    expect(await run.leftovers()).toEqual([]);
  });

  test('says so when the server is too busy for any of its players', async () => {
    const sala = await startTestSala({ meter: { time: () => 0, heapShare: () => 1 } });
    onTestFinished(sala.close);
    const { stdout } = await (await load('--url', sala.url, '--players', '16', '--json')).ended;
    expect(JSON.parse(stdout)).toMatchObject({ holds: 0, limit: 'admission' });
  });

  test("needs a running Sala's password, meets its limits, and gives its seats back", async () => {
    const sala = await startTestSala({ password: 'ñu 1', maxMatches: 1 });
    onTestFinished(sala.close);
    const flags = ['--url', sala.url, '--players', '16'];
    expect((await (await load(...flags)).ended).stderr).toContain('has a password');

    const { code, stderr } = await (await load(...flags, '--password', 'ñu 1')).ended;
    expect([code, stderr]).toEqual([1, expect.stringMatching(/records these rounds.*too_many_matches/s)]);
    const response = await fetch(`${sala.url}metrics`, { headers: { 'Sala-Password': '%C3%B1u%201' } });
    const held = [...parseMetrics(await response.text())].filter(([series]) =>
      /seated\{|connections$/.test(series),
    );
    expect(held.map(([, count]) => count)).toEqual([...games.map(() => 0), 0]);
  });
});
