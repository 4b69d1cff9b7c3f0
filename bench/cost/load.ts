// A process full of clients. It seats them, and reports on a window of time when the benchmark asks.

import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Metronome } from '#cli/load/metronome.ts';
import { percentile } from './figures.ts';
import { Counts, type Ledger, Meter } from './meter.ts';
import { answer } from './orders.ts';
import { RATE, readWork, SEATS } from './work.ts';

export interface Plan {
  readonly port: number;
  readonly matches: number;
  /** How many of each match's clients decode. */
  readonly sample: number;
  /** Clients run a little slow, so that even a few of them meet every part of the tick. */
  readonly sweep?: boolean;
  /** For watchers: how many, and of which match. */
  readonly watch?: { readonly pages: number; readonly match: string };
}

export interface Client {
  /** Updates received so far. */
  readonly updates: number;
  readonly playing: boolean;
  leave?(): void;
}

export interface Party {
  readonly plan: Plan;
  readonly index: number;
  readonly metronome: Metronome;
  meter(seat: number): Meter;
}

export type Join = (party: Party) => Promise<{ readonly match: string; readonly clients: readonly Client[] }>;

/** Rates are for one client and one second. */
export interface LoadReport {
  readonly inputs: number;
  readonly updates: number;
  readonly fewestUpdates: number;
  readonly acknowledged: number;
  readonly bytes: number;
  readonly shots: number;
  readonly effects: number;
  /** The share of avatars that had moved, in an update. */
  readonly moving: number;
  /** The share of a player's opponents that an update held. */
  readonly sent: number;
  readonly p50: number;
  readonly p99: number;
  /** The share of the window in which this process was not waiting for work. */
  readonly busy: number;
  readonly faults: readonly string[];
}

const SWEEP = 0.997;
/** Long enough for a seat's queue to earn all the credit that it can. */
const SETTLE_MS = 400;

class SlowMetronome extends Metronome {
  override every(perSecond: number, act: (now: number) => void): () => void {
    return super.every(perSecond * SWEEP, act);
  }
}

export function serveLoad(join: Join): void {
  const { recordings } = readWork();
  const ledger: Ledger = { counts: new Counts(), moving: false, faults: new Set() };
  const clients: Client[] = [];
  // Counted below every client library, so that each server's framing is in it.
  const sockets: Socket[] = [];
  subscribe('net.client.socket', (message) => void sockets.push((message as { socket: Socket }).socket));
  const mark = () => ({
    at: performance.now(),
    bytes: sockets.reduce((sum, socket) => sum + socket.bytesRead, 0),
    updates: clients.map(({ updates }) => updates),
    loop: performance.eventLoopUtilization(),
  });
  let opened = mark();
  let sampled = 0;

  answer({
    async seat(plan: Plan): Promise<string[]> {
      const metronome = plan.sweep ? new SlowMetronome() : new Metronome();
      const codes: string[] = [];
      for (let index = 0; index < plan.matches; index++) {
        const inputs = recordings[index % recordings.length];
        const meter = (seat: number): Meter =>
          new Meter(ledger, inputs?.[seat % SEATS] ?? [], seat < plan.sample);
        const party = await join({ plan, index, metronome, meter });
        clients.push(...party.clients);
        codes.push(party.match);
      }
      while (!clients.every(({ playing }) => playing)) await sleep(20);
      await sleep(SETTLE_MS);
      sampled = plan.matches * plan.sample;
      ledger.moving = true;
      return codes;
    },
    leave(): void {
      for (const client of clients) client.leave?.();
    },
    open(): void {
      ledger.counts = new Counts();
      opened = mark();
    },
    close(): LoadReport {
      const closed = mark();
      const seconds = (closed.at - opened.at) / 1000;
      const updates = closed.updates.map((count, at) => (count - (opened.updates[at] ?? 0)) / seconds);
      const { inputs, delays, avatars, moved, shots, effects, opponents } = ledger.counts;
      if (!clients.every(({ playing }) => playing)) ledger.faults.add('a client was not in play at the end');
      return {
        inputs: inputs / seconds / clients.length,
        updates: updates.reduce((sum, rate) => sum + rate) / clients.length,
        fewestUpdates: Math.min(...updates),
        acknowledged: delays.length / seconds / sampled,
        bytes: (closed.bytes - opened.bytes) / seconds / clients.length,
        shots: (shots / avatars) * RATE,
        effects: effects / seconds / sampled,
        moving: moved / avatars,
        sent: opponents / avatars / (SEATS - 1),
        p50: percentile(delays, 0.5),
        p99: percentile(delays, 0.99),
        busy: performance.eventLoopUtilization(closed.loop, opened.loop).utilization,
        faults: [...ledger.faults],
      };
    },
  });
}
