// Polls the gamepads, since a browser sends no event for a button. It keeps its own time, so that a
// short press is seen at any frame rate.

import { device } from './device.ts';
import { type PadInput, type PadReading, readPad } from './pad-layout.ts';

/** By player. A pad keeps its place while others come and go, and a new one takes the first that is free. */
export type Pads = readonly (PadReading | undefined)[];

type Listener = (pads: Pads, pressed: readonly PadInput[]) => void;

const POLL_MS = { plugged: 8, none: 250 };

const listeners = new Set<Listener>();
/** For each place, the browser's index of the pad that has it. */
let places: (number | undefined)[] = [];
let latest: Pads = [];
let timer: ReturnType<typeof setTimeout> | undefined;

/** With any other mapping, a trigger at rest may pass for a stick that is pushed. */
function pluggedIn(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].flatMap((pad) =>
      pad?.connected && pad.mapping === 'standard' ? pad : [],
    );
  } catch {
    // Some browsers keep gamepads from a page on plain HTTP, or in a frame.
    return [];
  }
}

function seat(pads: readonly Gamepad[]): (Gamepad | undefined)[] {
  places = places.map((held) => pads.find(({ index }) => index === held)?.index);
  for (const { index } of pads) {
    if (!places.includes(index)) places[[...places, undefined].indexOf(undefined)] = index;
  }
  return places.map((held) => pads.find(({ index }) => index === held));
}

function poll(): void {
  const pads = pluggedIn();
  clearTimeout(timer);
  timer = setTimeout(poll, pads.length > 0 ? POLL_MS.plugged : POLL_MS.none);
  const before = latest;
  latest = seat(pads).map((pad) => pad && readPad(pad));
  const pressed = latest.flatMap((reading, place) =>
    [...(reading?.keys() ?? [])].filter((input) => !before[place]?.has(input)),
  );
  if (pressed.length > 0) device.value = 'pad';
  for (const listener of [...listeners]) listener(latest, pressed);
}

/** Tells of every poll, with what has gone down since the last. Returns the way to stop. */
export function watchPads(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** For a press of this button on any pad. Returns the way to stop. */
export function onPadPress(button: PadInput, press: () => void): () => void {
  return watchPads((_, pressed) => pressed.includes(button) && press());
}

addEventListener('gamepadconnected', poll);
addEventListener('gamepaddisconnected', poll);
poll();
