// `npm run bench:year`: Sala on a year's data. See docs/reference/performance.md.

import { readFileSync } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { DEFAULT_REPLAY_BUDGET } from '#cli/serve/server.ts';
import { storeWriter } from '#room/store/batch-writer.ts';
import { openStore } from '#room/store/store.ts';
import { Child } from '#tests/support/child.ts';
import { Program } from '#tests/support/program.ts';
import { School } from './school.ts';

const YEAR = { rounds: 50_000, people: 2000, cups: 200, ms: 365 * 24 * 3600_000 };
const TARGETS = { readyMs: 3000, routeMs: 100, endRatio: 2, memoryRatio: 1.1 };
const BATCH = 250;
const TIMED_ENDS = 200;
const TRIES = 5;
const SAMPLE_EVERY_MS = 50;
const TOKEN = 'a-token-for-the-benchmark-and-a-secret';

function report(measure: string, value: number, target: number, unit: string): void {
  const missed = !(value <= target);
  if (missed) process.exitCode = 1;
  console.log(
    `${measure}: ${value.toFixed(value < 10 ? 2 : 0)}${unit}, target ${target}${missed ? ' MISSED' : ''}`,
  );
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function open(
  folder: string,
  people: number,
): Promise<{ school: School; write: ReturnType<typeof storeWriter>; close(): Promise<void> }> {
  const store = await openStore(folder, pino({ level: 'warn' }));
  const school = new School(store, people);
  await store.people.saved();
  return { school, write: storeWriter(store, 1e6 * DEFAULT_REPLAY_BUDGET), close: () => store.data.close() };
}

/** Also times a round's end, which waits for whatever tidying the last one left. Gives ids to ask for. */
async function fill(
  folder: string,
  emptyFolder: string,
): Promise<Record<'round' | 'person' | 'cup', string>> {
  const [year, empty] = [await open(folder, YEAR.people), await open(emptyFolder, 30)];
  const timeOf = (share: number): number => Math.round(Date.now() - (1 - share) * YEAR.ms);
  const cups = Array.from({ length: YEAR.cups }, (_, at) => year.school.cup(at, timeOf(at / YEAR.cups)));
  await year.write(cups.map((cup) => ({ cup })));
  let round = '';
  for (let done = 0; done < YEAR.rounds; done += BATCH) {
    const batch = Array.from({ length: BATCH }, () => year.school.round(timeOf(done / YEAR.rounds)));
    await year.write(batch);
    if (done <= YEAR.rounds / 2) round = batch[0]?.ending?.round ?? '';
  }
  const times: [number[], number[]] = [[], []];
  for (const [side, { school, write }] of [year, empty, year, empty].entries()) {
    for (let count = 0; count < TIMED_ENDS / 2; count++)
      times[side % 2]?.push(await timed(() => write([school.round(Date.now())])));
  }
  const [full = 0, bare = 0] = times.map((all) => all.sort((a, b) => a - b)[all.length / 2]);
  report(
    `A round's end, ${full.toFixed(1)} ms against ${bare.toFixed(1)} on an empty store`,
    full / bare,
    TARGETS.endRatio,
    ' times',
  );
  await Promise.all([year.close(), empty.close()]);
  return { round, person: year.school.people[YEAR.people / 2]?.id ?? '', cup: cups[0]?.id ?? '' };
}

function residentMegabytes({ pid }: Child): number {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1000;
}

async function serve(
  folder: string,
  { round, person, cup }: Awaited<ReturnType<typeof fill>>,
): Promise<void> {
  const began = performance.now();
  const flags = ['--host', '127.0.0.1', '--port', '0', '--mqtt-port', '0', '--data', folder];
  // Left to itself, Node lets 100 MB of garbage pile up between collections, which would hide what an export holds.
  const node = [process.execPath, '--heap-growing-percent=10'];
  const sala = new Child([...node, 'bin/sala.js', ...flags], { SALA_HOST_TOKEN: TOKEN });
  try {
    const [, url] = await sala.printed(/Players open:\s+(\S+)/);
    async function get(route: string): Promise<Response> {
      const response = await fetch(url + route, { headers: { Authorization: `Bearer ${TOKEN}` } });
      if (!response.ok) throw new Error(`${route} gave ${response.status}: ${await response.text()}`);
      return response;
    }
    await get('healthz');
    report('Ready', performance.now() - began, TARGETS.readyMs, ' ms');

    const api = `server games maps published asyncapi.json results results?limit=200&all=true results?game=noodle&before=${round}
      results?person=${person}&limit=200 results?person=${person}&game=raycast results?id=${round} people/${person}
      standings/conquista?limit=200 standings/raycast?offset=1800 cups cups?limit=50 cups/${cup} leagues league?name=League+0
      replays/${round} host host/people host/people?search=pupil+19 host/cup.csv?id=${cup} host/league.csv?name=League+1`;
    for (const route of ['', 'metrics', ...api.split(/\s+/).map((path) => `api/${path}`)]) {
      const times: number[] = [];
      while (times.length < TRIES) times.push(await timed(async () => (await get(route)).arrayBuffer()));
      report(`/${route}`, Math.max(...times), TARGETS.routeMs, ' ms');
    }

    const [, mqttUrl = ''] = await sala.printed(/Programs connect to (\S+)/);
    const player = (await Program.connect(mqttUrl, { reconnectPeriod: 0 })).keepAlive();
    for (const type of ['join', 'fill', 'ready']) player.send('clients/raycast/sala', { type, name: 'Ana' });
    await sala.printed(/A round began/);
    const skippedSeconds = async (): Promise<number> =>
      Number(/^sala_skipped_seconds_total (\S+)/m.exec(await (await get('metrics')).text())?.[1]);
    const skippedBefore = await skippedSeconds();
    const backup = new Child([
      process.execPath,
      'bin/sala.js',
      'backup',
      `${folder}.db.gz`,
      '--data',
      folder,
    ]);
    console.log(
      `sala backup took ${((await timed(() => backup.ended)) / 1000).toFixed(1)} s: ${backup.output.trim()}`,
    );
    for (const name of ['people.csv', 'results.csv', 'backup']) {
      const asked = performance.now();
      const { body } = await get(`api/host/${name}`);
      const firstMs = performance.now() - asked;
      const samples = [residentMegabytes(sala)];
      const sampler = setInterval(() => samples.push(residentMegabytes(sala)), SAMPLE_EVERY_MS);
      let bytes = 0;
      for await (const chunk of body ?? []) bytes += chunk.length;
      clearInterval(sampler);
      const peak = (from: number, to: number): number =>
        samples
          .slice(Math.floor(from * samples.length), Math.ceil(to * samples.length))
          .reduce((a, b) => Math.max(a, b));
      const [early, late] = [peak(0, 0.5), peak(0.5, 1)];
      const seconds = (performance.now() - asked) / 1000;
      console.log(
        `${name}: ${(bytes / 1e6).toFixed(1)} MB in ${seconds.toFixed(1)} s, which began after ${firstMs.toFixed(0)} ms`,
      );
      report(
        `  Memory in its second half, ${late.toFixed(0)} MB against ${early.toFixed(0)}`,
        late / early,
        TARGETS.memoryRatio,
        ' times',
      );
    }
    report('Play lost by a round of Fortaleza meanwhile', (await skippedSeconds()) - skippedBefore, 0, ' s');
    await player.close();
  } finally {
    await sala.kill();
  }
}

const scratch = await mkdtemp(join(tmpdir(), 'sala-year-'));
try {
  const folder = join(scratch, 'year');
  const ids = await fill(folder, join(scratch, 'empty'));
  const { size } = await stat(join(folder, 'sala.db'));
  console.log(
    `${YEAR.rounds} rounds, ${YEAR.people} persons and ${YEAR.cups} cups take ${(size / 1e6).toFixed(0)} MB.`,
  );
  await serve(folder, ids);
} finally {
  await rm(scratch, { recursive: true });
}
