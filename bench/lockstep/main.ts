// `npm run bench:lockstep`: how fast programs take turns, and how fast the simulator is. It runs the built Sala. See
// docs/reference/performance.md.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { ContestReport } from '#cli/arena/report.ts';
import { conquista } from '#common/games/conquista/game.ts';
import { bundleServer } from '#tests/support/bundle.ts';

/** It times itself, from its first view to the result. */
const EMPTY_BOT = `import json, sys, time
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "view":
        turns = message["turn"] + 1
        if turns == 1:
            began = time.perf_counter()
        print(json.dumps({"type": "turn", "turn": message["turn"]}), flush=True)
    elif message["type"] == "result":
        print(json.dumps([turns, time.perf_counter() - began]), file=sys.stderr)
`;
const ENTRANTS = 24;

const folder = await mkdtemp(join(tmpdir(), 'sala-bench-'));

function report(name: string, figure: string, met: boolean): void {
  console.log(`${met ? 'met   ' : 'MISSED'}  ${name}: ${figure}`);
  if (!met) process.exitCode = 1;
}

/** With the arena's own resident memory, in MB, each second. */
async function arena(
  words: readonly string[],
): Promise<{ seconds: number; memory: number[]; contest: ContestReport }> {
  const out = await mkdtemp(join(folder, 'out-'));
  const began = performance.now();
  const child = spawn(process.execPath, ['bin/sala.js', 'arena', '--seed', '1', '--out', out, ...words], {
    stdio: 'ignore',
  });
  const memory: number[] = [];
  const sampling = setInterval(async () => {
    const status = await readFile(`/proc/${child.pid}/status`, 'utf8').catch(() => '');
    const [, kilobytes] = /VmRSS:\s+(\d+)/.exec(status) ?? [];
    if (kilobytes) memory.push(Number(kilobytes) / 1000);
  }, 1000);
  await once(child, 'exit');
  clearInterval(sampling);
  const seconds = (performance.now() - began) / 1000;
  return { seconds, memory, contest: JSON.parse(await readFile(join(out, 'results.json'), 'utf8')) };
}

function turnsOf({ games }: ContestReport): number {
  return games.reduce((sum, { seconds }) => sum + (seconds * conquista.tickRate) / conquista.ticksPerTurn, 0);
}

async function emptyBot(): Promise<void> {
  await writeFile(join(folder, 'empty.py'), EMPTY_BOT);
  const bot = `stdio:python3 ${join(folder, 'empty.py')}`;
  const { contest } = await arena(['--parallel', '1', '--games', '60', bot, 'builtin:1']);
  const logs = contest.games.flatMap(({ players }) => players.flatMap(({ log }) => log ?? []));
  const games: number[][] = await Promise.all(
    logs.map(async (log) => JSON.parse(await readFile(log, 'utf8'))),
  );
  const total = (at: number): number => games.reduce((sum, game) => sum + (game[at] ?? 0), 0);
  report(
    'an empty Python bot',
    `${(total(0) / total(1)).toFixed(0)} turns a second`,
    total(0) / total(1) >= 3000,
  );
}

async function simulator(): Promise<void> {
  const { stdout } = await promisify(execFile)(process.execPath, [
    (await bundleServer('bench/lockstep/rules.ts')).program,
  ]);
  const figures: { game: string; rules: number; sim: number }[] = JSON.parse(stdout);
  for (const { game, rules, sim } of figures) {
    const figure = `${sim.toFixed(0)} of ${rules.toFixed(0)} ticks a second, or ${(sim / rules).toFixed(2)}`;
    report(`sala/sim against the rules of ${game}`, figure, sim / rules >= 0.7);
  }
}

async function contest(): Promise<void> {
  const entries = join(folder, 'entries');
  await mkdir(entries);
  for (let at = 1; at <= ENTRANTS; at++)
    await copyFile('examples/turns/conquista.py', join(entries, `Pupil ${at}.py`));
  const { seconds, memory, contest } = await arena(['--entrants', entries]);
  const peak = (from: number, to: number): number =>
    Math.max(...memory.slice(from * memory.length, to * memory.length));
  const [early, late] = [peak(0, 1 / 3), peak(2 / 3, 1)];
  report(
    `${ENTRANTS} starters`,
    `${contest.games.length} games and ${turnsOf(contest)} turns in ${seconds.toFixed(0)} s`,
    seconds < 300,
  );
  report(
    'their memory',
    `${early.toFixed(0)} MB in the first third, and ${late.toFixed(0)} MB in the last`,
    late < 1.15 * early,
  );
}

try {
  const only = process.argv.slice(2);
  for (const [name, measure] of Object.entries({ empty: emptyBot, sim: simulator, contest }))
    if (only.length === 0 || only.includes(name)) await measure();
} finally {
  await rm(folder, { recursive: true, force: true });
}
