// What `sala load` prints: a row for each step as it ends, and then the answer.

import type { JudgedStep, LoadReport } from './ramp.ts';
import type { Verdict } from './verdict.ts';

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const whole = (count: number): string => Math.round(count).toLocaleString('en');

const VERDICTS: Record<Verdict, string> = {
  ok: 'full rate',
  server: 'server behind',
  generator: 'generator behind',
  machine: 'stalled',
};

const COLUMNS: Record<string, (step: JudgedStep) => string> = {
  Matches: ({ matches }) => whole(matches),
  Players: ({ players }) => whole(players),
  'In play': ({ playing }) => whole(playing),
  Frames: ({ frames }) => `${(100 * frames).toFixed(1)}%`,
  'Delay p99': ({ delayMs }) => `${whole(delayMs)} ms`,
  'Server busy': ({ server }) => percent(server.busy),
  'Generator busy': ({ generator }) => percent(generator.busy),
};

const WHY_NO_MORE: Record<Exclude<LoadReport['limit'], 'server' | 'admission'>, string> = {
  generator: 'the load generator fell behind before the server did',
  machine: 'play stalled while neither the server nor the load generator was busy',
  players: '--players allows no more',
  seconds: 'the time ran out',
  interrupted: 'the run was stopped',
  error: 'the run could not go on',
};

export const HEADING = Object.keys(COLUMNS).join('  ');

export function formatStep(step: JudgedStep): string {
  const cells = Object.entries(COLUMNS).map(([heading, cell]) => cell(step).padStart(heading.length));
  return [...cells, VERDICTS[step.verdict]].join('  ');
}

export function answerOf({ holds, limit, steps, tickRate }: LoadReport, title: string): string {
  const held = `${whole(holds)} players of ${title} at the full ${tickRate} updates a second`;
  if (limit === 'admission' && holds === 0) return 'This Sala is too busy to start any more rounds.';
  if (limit === 'admission') return `This Sala holds ${held}, and starts no more rounds beside theirs.`;
  if (limit !== 'server') {
    const why = WHY_NO_MORE[limit];
    return holds > 0
      ? `This Sala holds at least ${held}; ${why}.`
      : `No step was played at full rate: ${why}.`;
  }
  const failed = whole(steps.at(-1)?.players ?? 0);
  return holds > 0
    ? `This Sala holds ${held}, and falls behind with ${failed}.`
    : `This Sala falls behind with ${failed} players of ${title}, the fewest tried: try fewer with --players.`;
}

export function formatEnding(report: LoadReport, title: string): string {
  const { perPlayer, contended } = report;
  const lines = ['', answerOf(report, title)];
  if (perPlayer) {
    const { cpuMs, bytesDown, bytesUp } = perPlayer;
    lines.push(
      `In each second, a player costs the server ${cpuMs.toFixed(2)} ms of CPU, ${whole(bytesDown)} bytes down and ${whole(bytesUp)} up.`,
    );
  }
  if (contended)
    lines.push('The server or the generator had to wait for a core, so two free cores would hold more.');
  return lines.join('\n');
}
