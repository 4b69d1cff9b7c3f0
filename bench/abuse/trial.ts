// One row from start to end: a new Sala, the honest player, the load, `kill -9` under that load, and a restart.

import { setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Metronome } from '#cli/load/metronome.ts';
import { Wire } from '#cli/load/wire.ts';
import { topics } from '#common/protocol/topics.ts';
import type { MatchView } from '#common/protocol/view.ts';
import { Child } from '../cost/child.ts';
import type { Experience, Position } from './honest-player.ts';
import { atLeast, atMost, type Finding, MB, type Rig, type Row, under } from './row.ts';
import { HEAP_MB, type Server, socketUrl, startServer } from './server.ts';

const TARGETS = { ticksASecond: 29, pingMs: 50, chatMs: 1000, lostSeconds: 1, peakMb: HEAP_MB };
const ROW_WITHIN_MS = 90_000;
const BACK_WITHIN_MS = 10_000;
const HONEST_PLAYER = fileURLToPath(new URL('honest-player.ts', import.meta.url));

export interface Build {
  readonly root: string;
  readonly program: string;
}

export type Outcome = Record<'ticks' | 'ping' | 'chat' | 'lost' | 'memory' | 'cpu', Finding> & {
  readonly own: readonly Finding[];
};

function failure(text: string): Finding {
  return { ok: false, text };
}

export async function runTrial(row: Row, { root, program }: Build): Promise<Outcome> {
  const dataFolder = mkdtempSync(join(tmpdir(), 'sala-abuse-'));
  const removeData = (): void => rmSync(dataFolder, { recursive: true, force: true });
  process.once('exit', removeData);
  const over = new AbortController();
  setMaxListeners(0, over.signal);
  const honest = new Child(['--import', 'tsx', HONEST_PLAYER], undefined, process.env);
  let server: Server | undefined;
  try {
    const flags = ['--data', dataFolder, ...(row.prepare?.(dataFolder) ?? [])];
    server = await startServer(program, flags);
    await honest.ask('play', socketUrl(server.port));
    const loaded = await underLoad(row, server, honest, rigFor(server.port, root, over.signal));
    await server.kill();
    over.abort();
    const seen = await honest.ask<Position | undefined>('position');
    server = await startServer(program, flags).catch(() => undefined);
    return { ...loaded, lost: server ? await lostPlay(server, seen) : failure('no restart') };
  } finally {
    over.abort();
    await Promise.all([honest.end(), server?.kill()]);
    process.off('exit', removeData);
    removeData();
  }
}

function rigFor(port: number, root: string, signal: AbortSignal): Omit<Rig, 'measure'> {
  const metronome = new Metronome();
  const stops: (() => void)[] = [];
  signal.addEventListener('abort', () => {
    for (const stop of stops) stop();
  });
  return {
    port,
    root,
    signal,
    async connect() {
      const wire = await Wire.connect(socketUrl(port));
      stops.push(() => wire.destroy());
      return wire;
    },
    every(perSecond, act) {
      if (!signal.aborted) stops.push(metronome.every(perSecond, act));
    },
  };
}

async function underLoad(
  row: Row,
  server: Server,
  honest: Child,
  rig: Omit<Rig, 'measure'>,
): Promise<Omit<Outcome, 'lost'>> {
  let began: { cpuSeconds: number; at: number } | undefined;
  async function measure(): Promise<void> {
    began = { ...(await server.usage()), at: performance.now() };
    await honest.ask('begin');
  }
  const late = sleep(ROW_WITHIN_MS, [failure('the load did not finish')], { ref: false });
  const own = await Promise.race([row.run({ ...rig, measure }), late]).catch((error: Error) => [
    failure(error.message.split('\n')[0] ?? ''),
  ]);
  const felt = began && (await honest.ask<Experience>('experience'));
  const usage = await server.usage().catch(() => undefined);
  const share = usage && began && (usage.cpuSeconds - began.cpuSeconds) / (performance.now() - began.at);
  const unmeasured = failure('not measured');
  return {
    own,
    ticks: felt ? atLeast(TARGETS.ticksASecond, felt.ticksASecond) : unmeasured,
    ping: felt ? under(TARGETS.pingMs, felt.pingMs) : unmeasured,
    chat: felt ? under(TARGETS.chatMs, felt.chatMs) : unmeasured,
    memory: usage ? under(TARGETS.peakMb, usage.peakBytes / MB) : failure('Sala died or hung'),
    cpu: share === undefined ? unmeasured : { ok: true, text: `${Math.round(1e5 * share)}%` },
  };
}

/** A recovered round waits for its player, so its first view shows the tick that was stored. */
async function lostPlay({ port }: Server, seen: Position | undefined): Promise<Finding> {
  const wire = await Wire.connect(socketUrl(port)).catch(() => undefined);
  if (!wire) return failure('no restart');
  if (seen) wire.subscribe(topics.players(seen));
  const shown = new Promise<MatchView>((resolve) => {
    wire.onMessage = (_topic, payload) => resolve(JSON.parse(payload.toString()));
  });
  const view = await Promise.race([shown, wire.closed, sleep(BACK_WITHIN_MS, undefined, { ref: false })]);
  wire.destroy();
  if (!view || !seen) return failure('the whole round');
  return atMost(TARGETS.lostSeconds, Math.max(0, seen.tick - view.tick) / seen.tickRate);
}
