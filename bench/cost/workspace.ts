// Gets ready all that a run needs, in folders of its own, so that a build during the run changes nothing.

import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build as bundle } from 'vite';
import { buildIfStale } from '../../scripts/build.js';
import { ROOT } from '../../scripts/run.js';
import { Child, type Cores, findCores } from './child.ts';
import { recordWork } from './recording.ts';
import { installRival, RIVAL } from './rival.ts';

export type Contender = 'sala' | 'colyseus' | 'filtered' | 'floor';
type Load = `${Contender}-players` | 'sala-watchers';

export interface Workspace {
  readonly cores: Cores | undefined;
  server(contender: Contender): Child;
  load(name: Load): Child;
}

export interface StageOptions {
  readonly build: boolean;
  readonly colyseus: boolean;
  readonly colyseusEffects: boolean;
}

const OWN = ['probe', 'sala-players', 'sala-watchers', 'floor-server', 'floor-players'];

function scratch(parent: string): string {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'sala-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export async function prepareWorkspace({
  build,
  colyseus,
  colyseusEffects,
}: StageOptions): Promise<Workspace> {
  if (colyseus) await installRival();
  if (build) await buildIfStale();
  const sala = scratch(tmpdir());
  for (const part of ['bin', 'dist', 'maps', 'package.json']) {
    cpSync(join(ROOT, part), join(sala, part), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(sala, 'node_modules'), 'junction');

  // As vite.server.config.ts builds Sala. From this folder, both packages' modules are found.
  const built = scratch(join(RIVAL, 'dist'));
  const input = Object.fromEntries(OWN.map((name) => [name, join(ROOT, `bench/cost/${name}.ts`)]));
  for (const name of colyseus ? ['server', 'players'] : []) {
    input[`colyseus-${name}`] = join(ROOT, `bench/colyseus/${name}.ts`);
  }
  await bundle({
    configFile: false,
    root: RIVAL,
    publicDir: false,
    logLevel: 'warn',
    build: { ssr: true, target: 'node20', outDir: built, rolldownOptions: { input } },
  });

  const work = join(built, 'work.json');
  writeFileSync(work, JSON.stringify(await recordWork()));
  const inherited = Object.entries(process.env).filter(([name]) => !/^(SALA_|NODE_OPTIONS$)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    NODE_ENV: 'production',
    BENCH_WORK: work,
    BENCH_EFFECTS: colyseusEffects ? 'on' : 'off',
  };
  const cores = findCores();
  const probe = ['--import', pathToFileURL(join(built, 'probe.js')).href];
  const program = (contender: Contender): string[] => {
    if (contender === 'filtered') return [...program('colyseus'), '--filtered'];
    if (contender !== 'sala') return [join(built, `${contender}-server.js`)];
    const listen = ['--host', '127.0.0.1', '--port', '0', '--mqtt-port', '0'];
    return [join(sala, 'bin/sala.js'), ...listen, '--data', mkdtempSync(join(sala, 'data-'))];
  };
  return {
    cores,
    server: (contender) => new Child([...probe, ...program(contender)], cores?.server, env),
    load: (name) => new Child([join(built, `${name.replace('filtered', 'colyseus')}.js`)], cores?.load, env),
  };
}
