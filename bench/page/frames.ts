// The script of a frame in each game's busiest scene, for a page that has a seat in it.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { TablePage } from '#tests/browser/pages/table.ts';
import { percentile } from '../cost/figures.ts';
import { addProbe, type Choices, type Laptop, slowDown, withLaptop } from './laptop.ts';
import { CATEGORIES, type Frame, framesOf } from './trace.ts';
import { BUSY } from './variants.ts';
import type { Verdict } from './verdict.ts';

const MOST_MS = 10;
const MEASURED_MS = 5000;

interface Scene {
  readonly name: string;
  readonly game: string;
  readonly options: object;
  readonly bots: number;
  /** Seconds of play before the measurement. */
  readonly after: number;
  /** Held throughout. */
  readonly held: readonly string[];
  /** Held for every other half second. */
  readonly tapped: readonly string[];
}

const CONQUISTA = { game: 'conquista', bots: 7, after: 4, held: [], tapped: [] };
const SCENES: readonly Scene[] = [
  { ...CONQUISTA, name: 'Conquista', options: { map: 'ring-of-kings' } },
  { ...CONQUISTA, name: 'Conquista in fog', options: { map: 'ring-of-kings', settings: { fog: true } } },
  {
    name: 'Fortaleza',
    game: 'raycast',
    options: { map: 'keep', settings: { lives: 'unlimited' } },
    bots: 15,
    after: 6,
    held: ['KeyW'],
    tapped: ['Space'],
  },
  // By the second trace, the night sky is fading in over the dusk.
  {
    name: 'Noodle Run',
    game: 'noodle',
    options: {},
    bots: 1,
    after: 16,
    held: ['KeyD'],
    tapped: ['KeyW', 'KeyE'],
  },
];

async function play({ keyboard }: Page, { tapped }: Scene, ms: number): Promise<void> {
  const end = performance.now() + ms;
  for (let down = true; performance.now() < end; down = !down)
    await Promise.all([sleep(500), ...tapped.map((key) => keyboard[down ? 'down' : 'up'](key))]);
}

async function trace(page: Page, scene: Scene): Promise<Frame[]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: CATEGORIES });
  await play(page, scene, MEASURED_MS);
  const frames = framesOf(JSON.parse(String(await browser?.stopTracing())).traceEvents);
  if (frames.length === 0) throw new Error(`The trace of ${scene.name} has no frames.`);
  return frames;
}

async function record(
  laptop: Laptop,
  scene: Scene,
  slowdown: number,
): Promise<Record<'clipped' | 'drawn', Frame[]>> {
  const { page, sala } = laptop;
  await addProbe(laptop);
  const table = await TablePage.sit(page, 'Ana', `#/${scene.game}`);
  await table.forceSettings(sala, scene.options);
  for (let bots = 0; bots < scene.bots; bots++) await table.addBot('Hard');
  await table.pressSpace();
  await table.expectPhase('playing');
  for (const key of scene.held) await page.keyboard.down(key);
  await slowDown(laptop, slowdown);
  await play(page, scene, 1000 * scene.after);

  // The stage's calls are all made, but clipped, so that they fill no pixels on this thread.
  const stage = page.locator('.stage canvas');
  await stage.evaluate((canvas: HTMLCanvasElement) => {
    const context = canvas.getContext('2d');
    context?.save();
    context?.clip(new Path2D('M0 0h1v1h-1z'));
  });
  const clipped = await trace(page, scene);
  await stage.evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d')?.restore());
  const drawn = await trace(page, scene);
  await table.expectPhase('playing');
  await page.screenshot({ path: `test-results/bench-page/${scene.name}.png` });
  return { clipped, drawn };
}

function judge(what: string, frames: readonly Frame[]): Verdict {
  const mean = (key: Exclude<keyof Frame, 'picture'>): number =>
    frames.reduce((sum, frame) => sum + frame[key], 0) / frames.length;
  const scripts = frames.map(({ script }) => script);
  const measured = [
    `${mean('script').toFixed(1)} ms`,
    `95th percentile ${percentile(scripts, 0.95).toFixed(1)}`,
    `whole thread ${mean('thread').toFixed(1)}`,
    `${frames.length} frames at ${(1000 / mean('elapsed')).toFixed(0)} a second`,
  ].join(', ');
  return {
    what: `Script a frame, ${what}`,
    target: `under ${MOST_MS} ms`,
    measured,
    met: mean('script') < MOST_MS,
  };
}

export async function* measureFrames({ game, slowdown }: Choices): AsyncGenerator<Verdict> {
  for (const scene of SCENES.filter((one) => !game || one.game === game)) {
    const ways = await withLaptop(BUSY, (laptop) => record(laptop, scene, slowdown));
    for (const [way, frames] of Object.entries(ways)) {
      for (const size of new Set(frames.map(({ picture }) => picture))) {
        const alike = frames.filter(({ picture }) => picture === size);
        yield judge(`${scene.name}${size && ` at ${size}`}, ${way}`, alike);
      }
    }
  }
}
