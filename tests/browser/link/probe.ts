// What a page has shown and played, noted from inside it: every reading of the round's clock while it
// was visible, every sound effect, and every text that it drew on a canvas.

import type { Page } from '@playwright/test';

/** Rounds with a time limit are given this one. */
export const LIMIT_MINUTES = 15;

export interface Notes {
  /** Seconds into the round, in the order shown. */
  seconds: number[];
  sounds: number;
  frames: number;
  drawn: string[];
}

type Probed = typeof globalThis & { notes: Notes };

function install(limit: number): void {
  const notes: Notes = { seconds: [], sounds: 0, frames: 0, drawn: [] };
  Object.assign(globalThis, { notes });

  function readClock(): void {
    const step = document.querySelector('.noodle-progress')?.getAttribute('data-step');
    const left = /(\d+):(\d+)/.exec(document.querySelector('[aria-label="Time left"]')?.textContent ?? '');
    const tenths = step ? Number.parseInt(step, 10) : undefined;
    const second = left ? limit - 60 * Number(left[1]) - Number(left[2]) : Math.floor((tenths ?? -10) / 10);
    if (second >= 0 && !document.hidden && second !== notes.seconds.at(-1)) notes.seconds.push(second);
  }
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver(readClock).observe(document, everything);
  requestAnimationFrame(function count() {
    notes.frames++;
    readClock();
    requestAnimationFrame(count);
  });

  // Each effect is panned, and music is not.
  globalThis.StereoPannerNode = new Proxy(StereoPannerNode, {
    construct(target, args) {
      notes.sounds++;
      return Reflect.construct(target, args);
    },
  });
  const { prototype } = CanvasRenderingContext2D;
  prototype.fillText = new Proxy(prototype.fillText, {
    apply(target, context, args) {
      if (!notes.drawn.includes(args[0])) notes.drawn.push(args[0]);
      return Reflect.apply(target, context, args);
    },
  });
}

/** Call it before the page is opened. */
export async function probe(page: Page): Promise<void> {
  await page.addInitScript(install, 60 * LIMIT_MINUTES);
}

export function notesOf(page: Page): Promise<Notes> {
  return page.evaluate(() => (globalThis as Probed).notes);
}
