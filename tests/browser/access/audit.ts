// What every screen must pass at every size: axe, no sideways scroll, and controls that suit a finger.

import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

export async function axeFaults(page: Page): Promise<string[]> {
  // The page has no frames, for whose sake axe would otherwise open a second page.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

/** It runs in the page. */
export function layoutFaults(touch: boolean): string[] {
  const TARGET = 44;
  /** iOS zooms in on a field whose text is smaller. */
  const FIELD_TEXT = 16;
  const faults: string[] = [];
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const root = document.documentElement;

  for (const box of [root, ...document.querySelectorAll('dialog[open], .result-veil, .workbench-side')]) {
    if (box.scrollWidth > box.clientWidth) faults.push(`scrolls sideways: ${box.className || 'the page'}`);
  }
  if (document.querySelector('.play-frame') && root.scrollHeight > root.clientHeight)
    faults.push('the page scrolls in play');

  for (const control of (dialog ?? root).querySelectorAll('a, button, input, select, textarea, summary')) {
    // What a game draws is held to its own tests.
    if (!control.checkVisibility({ visibilityProperty: true }) || control.closest('.play-stage')) continue;
    const { width, height, left, right } = (control.closest('label') ?? control).getBoundingClientRect();
    const name =
      control.getAttribute('aria-label') ?? (control.textContent || control.outerHTML.slice(0, 60));
    const slides = control.closest('.workbench-tools') !== null;
    if (!slides && (left < -0.5 || right > root.clientWidth + 0.5)) faults.push(`off the side: ${name}`);
    if (!touch) continue;
    if (Math.round(Math.min(width, height)) < TARGET)
      faults.push(`${Math.round(width)} by ${Math.round(height)}: ${name}`);
    const typed = control.matches('select, textarea, input:not([type=radio], [type=checkbox], [type=range])');
    if (typed && Number.parseFloat(getComputedStyle(control).fontSize) < FIELD_TEXT)
      faults.push(`would zoom: ${name}`);
  }
  return faults;
}

/** It runs in the page, and names what moves although less motion was asked for. A fade may stay. */
export function motionFaults(): string[] {
  const still = ['offset', 'computedOffset', 'easing', 'composite', 'opacity', 'visibility'];
  return document.getAnimations().flatMap(({ effect }) => {
    if (!(effect instanceof KeyframeEffect) || effect.target?.closest('.play-stage')) return [];
    const moved = effect
      .getKeyframes()
      .flatMap((frame) => Object.keys(frame).filter((key) => !still.includes(key)));
    return moved.length > 0 ? [`moves: ${effect.target?.getAttribute('class')} (${moved[0]})`] : [];
  });
}

/** It runs in the page: whether a tap on the middle of the element would land on it. */
export function isOnTop(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}
