// Runs the real `sala arena`, and reads what it leaves.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished } from 'vitest';
import type { ContestReport } from '#cli/arena/report.ts';
import { Recording } from '#common/replay/recording.ts';
import { SALA } from '../support/child.ts';
import { launch } from '../support/launch.ts';
import { PROJECT } from '../support/project-copy.ts';

export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), 'sala-contest-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function arena(flags: string, entrants: string[]) {
  const [out, temporary] = [scratch(), scratch()];
  const words = ['arena', '--out', out, ...flags.split(' '), ...entrants];
  const run = launch(PROJECT, [...SALA, ...words], { TMPDIR: temporary });
  const leftData = () => readdirSync(temporary).filter((name) => name.startsWith('sala-'));
  return { ...run, out, leftData };
}

export async function contest(flags: string, entrants: string[]): Promise<ContestReport> {
  const { code, stdout, stderr } = await arena(`--json ${flags}`, entrants).ended;
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

export const replay = (path: string | null) => new Recording(gunzipSync(readFileSync(path ?? '')));
export const faultsOf = ({ games }: ContestReport, name: string) =>
  games.flatMap(({ players }) =>
    players.filter((one) => one.name === name).map(({ fault }) => fault?.reason),
  );
