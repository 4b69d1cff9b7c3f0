// What the page keeps in order to be quick is the same as what it would make afresh.

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { build } from 'esbuild';
import { parse } from 'yaml';
import { ROOT } from '../../scripts/run.js';
import { expect, test } from './support/fixtures.ts';

/** Gives a blank page the exports of some modules, as `parts`. */
async function load(page: Page, ...modules: string[]): Promise<void> {
  const contents = modules.map((path) => `export * from './${path}';`).join('');
  const stdin = { contents, resolveDir: ROOT };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, globalName: 'parts' });
  await page.addScriptTag({ content: outputFiles[0].text });
}

declare const parts;

test('a country that is tinted conquest by conquest looks like one painted at once', async ({ page }) => {
  const folder = 'player-web/games/conquista';
  await load(page, `${folder}/board.ts`, `${folder}/land/country.ts`, 'common/game/random.ts');
  const { cities } = parse(readFileSync(`${ROOT}/maps/conquista/ring-of-kings.yaml`, 'utf8'));
  const differences = await page.evaluate((cities) => {
    const [board, size] = [parts.boardOf({ cities }), { width: 1000, height: 600 }];
    const layout = parts.layoutOf(board, size);
    const dyes = ['#f00', '#0a0', '#00f'].map((main) => ({ main, light: '#fff', dark: '#000' }));
    const country = () => new parts.Country(board, layout, layout.zoom, (owner) => dyes[owner]);
    function picture(of, owners): Uint8ClampedArray {
      const context = new OffscreenCanvas(size.width, size.height).getContext('2d');
      of.paint(context, layout, owners);
      return context.getImageData(0, 0, size.width, size.height).data;
    }
    const [kept, random, owners] = [country(), parts.createRandom(7), cities.map(() => null)];
    const first = picture(kept, owners);
    let last = first;
    for (let conquests = 0; conquests < 80; conquests++) {
      owners[parts.pick(random, [...cities.keys()])] = parts.pick(random, [0, 1, 2]);
      last = picture(kept, owners);
    }
    const count = (other) => last.filter((value, at) => Math.abs(value - other[at]) > 24).length;
    return { fromFirst: count(first), fromFresh: count(picture(country(), owners)) };
  }, cities);
  expect(differences.fromFirst).toBeGreaterThan(100_000);
  // A few pixels on an edge are smoothed differently under a clip.
  expect(differences.fromFresh).toBeLessThan(100);
});

test('a sound that is played from its recording is the sound that was synthesised', async ({ page }) => {
  await load(page, 'player-web/audio/synth.ts');
  const { peak, error, oscillators } = await page.evaluate(async () => {
    const sound = [
      { wave: 'triangle', pitch: [300, 900], gain: 0.4, decay: 0.1 },
      { wave: 'noise', gain: 0.3, delay: 0.15, decay: 0.2, filter: { type: 'lowpass', cutoff: 800 } },
    ];
    let oscillators = 0;
    const recordings = [];
    window.OscillatorNode = new Proxy(OscillatorNode, {
      construct(node, args) {
        oscillators++;
        return new node(...args);
      },
    });
    const { startRendering } = OfflineAudioContext.prototype;
    OfflineAudioContext.prototype.startRendering = function () {
      recordings.push(startRendering.call(this));
      return recordings.at(-1);
    };
    const context = new OfflineAudioContext(2, 24_000, 48_000);
    const [synth, ears] = [new parts.Synth(context), new ChannelMergerNode(context, { numberOfInputs: 2 })];
    const [left, right, unheard] = [0, 1, 2].map(() => new GainNode(context));
    left.connect(ears, 0, 0);
    right.connect(ears, 0, 1).connect(context.destination);
    synth.play(sound, 1, left);
    synth.play(sound, 1, unheard);
    await Promise.all(recordings);
    oscillators = 0;
    synth.play(sound, 1, right);
    const heard = await context.startRendering();
    const [live, replayed] = [heard.getChannelData(0), heard.getChannelData(1)];
    const error = Math.max(...live.map((sample, at) => Math.abs(sample - replayed[at])));
    return { peak: Math.max(...live), error, oscillators };
  });
  expect(peak).toBeGreaterThan(0.2);
  expect(error).toBeLessThan(0.001);
  expect(oscillators).toBe(0);
});
