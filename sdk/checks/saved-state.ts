// Keeps the shape of a game's state, and a sample of it, for each version. A running match outlasts an upgrade only if each
// change to that shape has a migration.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '#common/game/contract.ts';
import { currentVersion } from '#common/match/versions.ts';
import { Shape } from './shape.ts';

export interface Sample {
  readonly saved: { readonly state: unknown; readonly minds: readonly unknown[] };
  readonly map: unknown;
}

/** The first run at a version writes its files. It gives what is wrong, if anything is. */
export function versionFault(game: Game, shape: Shape, sample: Sample, folder: string): string | undefined {
  const version = currentVersion(game).game;
  const fileOf = (one: number): string => join(folder, `${game.id}-${one}.txt`);
  // A line for each field, and then the sample.
  const read = (one: number): string[] => readFileSync(fileOf(one), 'utf8').trim().split(/\r?\n/);
  const lines = `${shape}`.replaceAll('$.', '').trim().split('\n');

  for (let earlier = 1; earlier < version; earlier++) {
    if (!existsSync(fileOf(earlier))) continue;
    const { saved, map }: Sample = JSON.parse(read(earlier).at(-1) ?? '');
    for (const step of game.migrations?.slice(earlier - 1) ?? []) step(saved as never, map as never);
    const migrated = new Shape();
    migrated.add(saved);
    const [misfit] = shape.misfits(migrated);
    if (misfit) return `after the migrations from version ${earlier}, ${misfit.replace('$.', '')}`;
  }
  if (!existsSync(fileOf(version))) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(fileOf(version), `${[...lines, JSON.stringify(sample)].join('\n')}\n`);
    return undefined;
  }
  const known = read(version).slice(0, -1);
  const [added, lost] = [
    lines.find((line) => !known.includes(line)),
    known.find((line) => !lines.includes(line)),
  ];
  if (!added && !lost) return undefined;
  const change = [added && `now has "${added}"`, lost && `no longer has "${lost}"`]
    .filter(Boolean)
    .join(', and ');
  return `it ${change}. Add a step to \`migrations\`. Or, if no Sala is serving the old version, delete ${fileOf(version)}`;
}
