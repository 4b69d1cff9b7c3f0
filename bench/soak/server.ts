// The server under test, in a process of its own: the real Sala, and a probe that answers over IPC.
// It stops when that channel closes, so it cannot outlive the soak.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { getHeapStatistics, queryObjects } from 'node:v8';
import { pino } from 'pino';
import { startSala } from '#cli/serve/server.ts';
import { MatchRegistry } from '#room/match/registry.ts';
import { MatchRunner } from '#room/match/runner.ts';
import { type Client, Clients } from '#room/people/clients.ts';
import { HOST, type Question, type Remains, type Usage } from './probe.ts';

const CLOSE_WITHIN_MS = 5000;
const SAMPLE_EVERY_MS = 250;

// Clients are plain objects, which the heap cannot be asked for, so each is noted weakly on arrival.
const known = new WeakSet<Client>();
let people: WeakRef<Client>[] = [];
const { heard } = Clients.prototype;
Clients.prototype.heard = function (...given): Client {
  const person = heard.apply(this, given);
  if (person && !known.has(person)) people.push(new WeakRef(person));
  if (person) known.add(person);
  return person;
};

let registry: MatchRegistry | undefined;
const { start } = MatchRegistry.prototype;
MatchRegistry.prototype.start = function (...given): void {
  registry = this;
  start.apply(this, given);
};

let heaps: number[] = [];
const sampler = setInterval(() => heaps.push(getHeapStatistics().used_heap_size), SAMPLE_EVERY_MS);
const Timer = sampler.constructor;

function usage(): Usage {
  const { heapUsed, external, rss } = process.memoryUsage();
  const { user, system } = process.cpuUsage();
  const heap = { least: Math.min(heapUsed, ...heaps), most: Math.max(heapUsed, ...heaps) };
  heaps = [];
  people = people.filter((person) => person.deref());
  return { heap, external, rss, cpuSeconds: (user + system) / 1e6 };
}

/** Such a table is kept for longer than the rest lasts. */
async function closeAbandoned(): Promise<void> {
  const abandoned = registry?.all.filter(({ report, listing }) => report.kept && listing.players === 0) ?? [];
  await Promise.all(abandoned.map((match) => match.end('ended')));
  // For the store to let go of them.
  await sleep(1000);
}

/** What is in the heap, and not what the room lists, so that whatever is forgotten but held counts too. */
async function remains(): Promise<Remains> {
  await closeAbandoned();
  const count = (kind: { name: string }): number => queryObjects(kind as () => void, { format: 'count' });
  const [matches, timers] = [count(MatchRunner), count(Timer)];
  const sockets = process.getActiveResourcesInfo().filter((kind) => kind === 'TCPSocketWrap').length;
  gc?.();
  people = people.filter((person) => person.deref());
  // A weak reference that was read holds its object until this turn ends.
  await setImmediate();
  gc?.();
  const { heapUsed: heap } = process.memoryUsage();
  return { ...usage(), heap, matches, timers, sockets, people: people.length };
}

const dataFolder = await mkdtemp(join(tmpdir(), 'sala-soak-'));
const sala = await startSala({ host: HOST, port: 0, mqttPort: 0, dataFolder, log: pino({ level: 'warn' }) });

async function stop(): Promise<void> {
  await Promise.race([sala.close(), new Promise((resolve) => setTimeout(resolve, CLOSE_WITHIN_MS))]);
  await rm(dataFolder, { recursive: true, force: true });
  process.exit();
}

// Ctrl-C reaches both processes. The parent's end closes the channel.
process.on('SIGINT', () => {});
process.on('message', async (question: Question) => {
  const answer = await { usage, remains }[question]();
  if (process.connected) process.send?.(answer);
});
process.on('disconnect', stop);
if (process.connected) process.send?.({ port: sala.port, mqttPort: sala.mqttPort });
else await stop();
