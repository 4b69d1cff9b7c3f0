// A screen that changes in the middle of a round: its graphics driver resets, and the page is zoomed.

import type { Page } from '@playwright/test';
import type { ConquistaView } from '#common/games/conquista/view.ts';
import { ACTION_GAMES, type Avatars, anaIn } from './field-input/avatars.ts';
import { MAPS, Match, QUICKLY } from './field-input/match.ts';
import { battlefieldOf, columnsOf, FORTRESS, homeOf } from './field-input/outposts.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ mapsFolder: MAPS });

/** The stage shuns emulated WebGL, which is the only kind that a test machine may have. */
function pretendGraphicsCard(): void {
  const UNMASKED_RENDERER = 0x9246;
  const { prototype } = WebGLRenderingContext;
  prototype.getParameter = new Proxy(prototype.getParameter, {
    apply: (read, gl, [name]) => (name === UNMASKED_RENDERER ? 'A graphics card' : read.call(gl, name)),
  });
}

/** Gives the order or the step that every game starts with, and waits for the room to show it. */
async function expectPlayable(match: Match, onward: string | undefined): Promise<void> {
  await match.expectDrawnOnCanvas();
  if (onward) {
    const ana = (): number => anaIn(match as Match<Avatars>).x;
    const before = await match.steady(ana);
    await match.hold(onward, () => ana() > before);
  } else {
    const war = match as Match<ConquistaView>;
    const before = columnsOf(war).length;
    await battlefieldOf(war).drag(homeOf(war), FORTRESS);
    await expect.poll(() => columnsOf(war), QUICKLY).toHaveLength(before + 1);
  }
}

/** Returns the screen's pixels across. Zoom also changes the size in CSS pixels, here too little to move a city. */
async function zoomIn(page: Page): Promise<number> {
  const metrics = { ...SMALL.viewport, width: SMALL.viewport.width - 1, deviceScaleFactor: 2, mobile: false };
  await (await page.context().newCDPSession(page)).send('Emulation.setDeviceMetricsOverride', metrics);
  return metrics.width * metrics.deviceScaleFactor;
}

const CONQUISTA = { title: 'Conquista', id: 'conquista', variant: undefined, onward: undefined } as const;

for (const { title, id, variant, onward } of [CONQUISTA, ...ACTION_GAMES]) {
  test.describe(title, () => {
    test.use({ variant });

    test('it goes on in Canvas when the WebGL context is lost, and stays sharp when zoomed', async ({
      sala,
      newPlayer,
    }) => {
      const page = await newPlayer(SMALL);
      await page.addInitScript(pretendGraphicsCard);
      const match = await Match.open(sala, page, id);
      await match.start();
      expect(await match.canvasColours()).toBe(0);
      await match.canvas.evaluate((canvas: HTMLCanvasElement) =>
        canvas.getContext('webgl')?.getExtension('WEBGL_lose_context')?.loseContext(),
      );
      await expectPlayable(match, onward);

      // Each of Fortaleza's pixels is a whole number of the screen's, and has hard edges.
      const across = await zoomIn(page);
      const widths = (id === 'raycast' ? [2, 3] : [1]).map((side) => Math.ceil(across / side));
      await expect(match.canvas).toHaveAttribute('width', new RegExp(`^(${widths.join('|')})$`));
      await expect(match.canvas).toHaveCSS('image-rendering', id === 'raycast' ? 'pixelated' : 'auto');
      await expectPlayable(match, onward);
    });
  });
}
