// From an invitation's link, with an empty cache, to the first whole frame of the game.

import type { Game } from '#common/game/contract.ts';
import { Program } from '#tests/browser/pages/program.ts';
import { formatSpread, spread } from '../cost/figures.ts';
import { addProbe, type Choices, type Laptop, slowDown, withLaptop } from './laptop.ts';
import { BUSY } from './variants.ts';
import type { Verdict } from './verdict.ts';

const MOST_SECONDS = 3;
const TRIES = 3;
const BYTES_A_SECOND = 10_000_000 / 8;
const ROUND_TRIP_MS = 20;

interface Arrival {
  readonly seconds: number;
  /** Of the main thread. */
  readonly cpu: number;
  readonly kilobytes: number;
}

/** The table lacks only this player, and starts as they sit, so no waiting room hides the loading. */
async function arrive(laptop: Laptop, game: Game, slowdown: number): Promise<Arrival> {
  const { sala, page, devtools } = laptop;
  const friend = await Program.connect(sala, 'Bea');
  const { match } = await friend.create(game.id, { seats: game.seats.max, start: 'full' });
  for (let seat = 2; seat < game.seats.max; seat++) friend.toTable({ type: 'add_bot', level: 3 });

  await addProbe(laptop);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await slowDown(laptop, slowdown);
  const drawn = page.waitForEvent('console', (message) => message.text().startsWith('drawn '));
  await page.goto(`?name=Ana#/${game.id}/${match}`, { waitUntil: 'commit' });
  const [, ms, bytes] = (await drawn).text().split(' ');
  const { metrics } = await devtools.send('Performance.getMetrics');
  const cpu = metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN;
  return { seconds: Number(ms) / 1000, cpu, kilobytes: Number(bytes) / 1000 };
}

export async function* measureCold({ game: only, slowdown }: Choices): AsyncGenerator<Verdict> {
  for (const game of BUSY.filter(({ id }) => !only || id === only)) {
    const arrivals: Arrival[] = [];
    while (arrivals.length < TRIES)
      arrivals.push(await withLaptop(BUSY, (laptop) => arrive(laptop, game, slowdown)));
    const of = (key: keyof Arrival) => spread(arrivals.map((arrival) => arrival[key]));
    yield {
      what: `Cold link to play, ${game.id}`,
      target: `within ${MOST_SECONDS} s`,
      measured: `${formatSpread(of('seconds'), 2)} s, ${of('cpu').median.toFixed(2)} s of CPU, ${of('kilobytes').median.toFixed(0)} kB`,
      met: of('seconds').median <= MOST_SECONDS,
    };
  }
}
