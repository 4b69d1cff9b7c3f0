// Lets a gamepad work the page's own buttons: the cross moves the focus, A presses, and B closes a dialog.

import './pad-menus.css';
import { effect } from '@preact/signals';
import { device } from './device.ts';
import { watchPads } from './gamepads.ts';
import type { PadInput } from './pad-layout.ts';

const CONTROLS = 'a[href], button:enabled, input:enabled';
const STEPS: Partial<Record<PadInput, 1 | -1>> = {
  'Pad up': -1,
  'Pad left': -1,
  'Pad down': 1,
  'Pad right': 1,
};
/** A thumb that is still playing when the round ends must not press the result's buttons. */
const CALM_MS = 1000;

let steeredAt = Number.NEGATIVE_INFINITY;

/** Called for as long as a game has the pads. */
export function noteSteering(): void {
  steeredAt = performance.now();
}

function moveFocus(within: ParentNode, step: 1 | -1): void {
  const controls = [...within.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.getClientRects().length > 0 && !control.closest('[inert]'),
  );
  const at = controls.findIndex((control) => control.matches(':focus'));
  controls.at(at < 0 ? 0 : (at + step) % controls.length)?.focus();
}

function work(input: PadInput): void {
  const dialog = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
  if (!dialog && performance.now() - steeredAt < CALM_MS) return;
  const focused = document.activeElement;
  const step = STEPS[input];
  const sideways = input === 'Pad left' || input === 'Pad right';
  if (step && sideways && focused instanceof HTMLInputElement && focused.type === 'range') {
    focused.stepUp(step);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
  } else if (step) moveFocus(dialog ?? document, step);
  else if (input === 'A' && focused instanceof HTMLElement) focused.click();
  else if (input === 'B') dialog?.close();
}

export function workMenusByPad(): void {
  watchPads((_, pressed) => pressed.forEach(work));
  effect(() => void document.documentElement.classList.toggle('pad-in-hand', device.value === 'pad'));
}
