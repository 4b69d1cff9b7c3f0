// The real command, with real programs as its bots.

import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { ContestReport } from '#cli/arena/report.ts';
import { arena, contest, faultsOf, replay, scratch } from './run-arena.ts';

const LONG = Boolean(process.env.LONG_TESTS);
const bot = (habit = ''): string => `node tests/cli/scripted-bot.js ${habit}`;

describe.skipIf(process.platform === 'win32')('sala arena', () => {
  it('plays copies of each entrant as a team', async () => {
    const flags = '--speed 50 --seed 1 --team-size 2';
    const { games, standings } = await contest(flags, [`Idle=${bot()}`, 'builtin:3']);
    expect(standings).toMatchObject([
      { name: 'builtin-3', won: 2 },
      { name: 'Idle', won: 0 },
    ]);
    const { ranking, winningTeam } = replay(games[0].replay).header.result;
    expect(ranking.map(({ team, bot }) => [team === winningTeam, bot])).toEqual([
      [true, true],
      [true, true],
      [false, false],
      [false, false],
    ]);
  });

  it('finishes a contest of three bots, of which one crashes', async () => {
    const run = arena('--speed 50 --parallel 3 --seed 1', [
      `Idle=${bot()}`,
      `Oops=${bot('crash')}`,
      'builtin:3',
    ]);
    const { code, stdout, stderr } = await run.ended;
    expect(code, stderr).toBe(0);
    expect(stdout).toMatch(
      /1 +builtin-3 +4 +4 +4 +0 +0 +0 +0\n +2 +Idle +2 +4 +2 +0 +2 +0 +0\n +3 +Oops +0 +4 +0 +0 +4 +[234]/,
    );
    expect(stdout).toContain('Oops crashed (exit code 1): Error: out of ideas (scripted-bot.js, line');
    expect(stderr).toContain('[6/6]');
    expect(run.leftData()).toEqual([]);

    const { games }: ContestReport = JSON.parse(readFileSync(join(run.out, 'results.json'), 'utf8'));
    expect(games).toHaveLength(6);
    for (const { replay: file, players, winner } of games) {
      const { header } = replay(file);
      expect(header.players.map(({ name }) => name)).toEqual(players.map(({ name }) => name));
      expect(header.result?.ranking[0]?.name).toBe(winner);
    }
    expect(readFileSync(join(run.out, '1-Oops.log'), 'utf8')).toMatch(/"joined".*out of ideas/s);
  });

  it('makes each way of failing lose, and says which it was', async () => {
    const habits = { hang: 'silent', leave: 'left', flood: 'flooded', babble: 'flooded', shout: 'flooded' };
    const chosen = Object.entries(habits).filter(([habit]) => LONG || habit === 'hang' || habit === 'flood');
    // Against built-in bots, a contest for each, since two that fail would race.
    await Promise.all(
      chosen.map(async ([habit, reason]) => {
        const report = await contest('--parallel 2', [`Bad=${bot(habit)}`, 'builtin:1']);
        expect(faultsOf(report, 'Bad'), habit).toEqual([reason, reason]);
        expect(report.standings[0]).toMatchObject({ name: 'builtin-1', won: 2 });
        expect(statSync(report.games[0]?.players[0]?.log ?? '').size).toBeLessThan(1_100_000);
      }),
    );
  });

  it.runIf(LONG)('has both lose when neither turns up', async () => {
    const report = await contest('--join-within 1', ['Lost=no-such-program-here', 'Late=sleep 600']);
    expect(faultsOf(report, 'Lost')).toEqual(['cannot_start', 'cannot_start']);
    expect(faultsOf(report, 'Late')).toEqual(['never_joined', 'never_joined']);
    expect(JSON.stringify(report)).toMatch(/did not join within \d+ s: it never connected to SALA_BROKER/);
    expect(report.games[0]).toMatchObject({ winner: null, replay: null });
    expect(report.standings).toMatchObject(Array(2).fill({ place: 1, points: 0, lost: 2 }));
  });

  it.runIf(LONG)("keeps a bot that comes first out of its rival's seat, name and game", async () => {
    const entrants = [`Sly=${bot('meddle Slow')}`, `Slow=sleep 1; ${bot()}`];
    const { games } = await contest('--speed 10 --time-limit 0.1', entrants);
    for (const { players, result } of games) {
      expect(players.map(({ fault }) => fault)).toEqual([null, null]);
      for (const { seat, name } of result?.ranking ?? []) expect(name).toBe(players[seat]?.name);
    }
    expect(games.map(({ seconds, players }) => [seconds, players[0]?.name])).toEqual([
      [6, 'Sly'],
      [6, 'Slow'],
    ]);
    const log = readFileSync(games[1]?.players[1]?.log ?? '', 'utf8');
    expect(log).toMatch(/"joined".*"seat":1/);
    expect(log).toContain('name_taken');
    expect(log.match(/not_owner/g)).toHaveLength(5);
  });

  it.each(LONG ? ['conquista', 'raycast', 'noodle'] : ['noodle'])(
    'repeats %s from its seed',
    async (game) => {
      const play = async (flags: string) => {
        const { games } = await contest(`--game ${game} --games 4 --time-limit 0.1 ${flags}`, [
          'builtin:1',
          'builtin:3',
        ]);
        return games.map(({ replay: file }) => {
          const recording = replay(file);
          const { map, state } = recording.at(recording.ticks);
          return { map, state, ticks: recording.ticks };
        });
      };
      const [first, again] = await Promise.all([play('--seed 7'), play('--seed 7 --speed 33 --parallel 1')]);
      expect(again).toEqual(first);
      expect(first[1]?.map).toEqual(first[0]?.map);
      expect(first[2]).not.toEqual(first[0]);
    },
  );

  const signals = LONG ? ['SIGINT', 'SIGTERM', 'SIGKILL'] : ['SIGKILL'];
  it.each(signals as NodeJS.Signals[])('leaves no process behind after %s', async (signal) => {
    const pids = scratch();
    const stubborn = `sh -c 'trap "" TERM; touch ${pids}/$$; exec sleep 600'`;
    // Only a living arena can follow a process into another session.
    const stray = signal === 'SIGKILL' || process.platform !== 'linux' ? '' : 'setsid';
    const run = arena('--join-within 600', [`(${stubborn} &); ${stray} ${stubborn} & wait`, 'builtin:1']);
    await expect.poll(() => readdirSync(pids), { timeout: 60_000 }).toHaveLength(4);
    expect(readdirSync(pids).filter(isRunning)).toHaveLength(4);

    run.signal(signal);
    const { code, stdout } = await run.ended;
    await expect.poll(() => readdirSync(pids).filter(isRunning)).toEqual([]);
    if (signal === 'SIGKILL') return;
    expect(code).toBeGreaterThan(128);
    expect(stdout).toContain('Stopped after 0 of them');
    expect(run.leftData()).toEqual([]);
  });

  it.runIf(LONG)('stops, and says why, when it cannot write a file', async () => {
    const out = scratch();
    mkdirSync(join(out, '2-Late.log'));
    const run = arena(`--out ${out} --join-within 600`, ['Late=sleep 600', 'builtin:1']);
    expect(await run.ended).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/could not go on.*2-Late/),
    });
    expect(run.leftData()).toEqual([]);
  });
});

/** A process that has ended and waits to be reaped does not count. */
function isRunning(pid: string): boolean {
  try {
    process.kill(Number(pid), 0);
    return !existsSync('/proc') || !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
