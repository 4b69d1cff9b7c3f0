// Which kind of device the player used last. On-screen controls and the wording of hints follow it.

import { signal } from '@preact/signals';
import { fingerFirst } from '#web/theme/media.ts';
import { keysAreTaken } from './attention.ts';

export const DEVICES = ['keys', 'touch', 'pad'] as const;
/** The mouse counts with the keys. */
export type Device = (typeof DEVICES)[number];

export const device = signal<Device>(fingerFirst.peek() ? 'touch' : 'keys');

function pointed({ pointerType }: PointerEvent): void {
  device.value = pointerType === 'mouse' ? 'keys' : 'touch';
}

function typed({ code }: KeyboardEvent): void {
  // A phone's own keyboard and its volume buttons send keys too.
  if (code !== '' && !code.startsWith('Audio') && !keysAreTaken()) device.value = 'keys';
}

addEventListener('pointerdown', pointed, true);
addEventListener('keydown', typed, true);
