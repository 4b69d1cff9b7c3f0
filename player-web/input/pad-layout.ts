// The standard gamepad, read as named inputs that each go from 0 to 1. Buttons have their Xbox names.

import { leanOf, WAYS, type Way } from './lean.ts';

const FACE = ['A', 'B', 'X', 'Y'] as const;
const SHOULDERS = ['LB', 'RB', 'LT', 'RT'] as const;
const CROSS = ['Pad up', 'Pad down', 'Pad left', 'Pad right'] as const;
/** In the order of the standard mapping. */
const BUTTONS = [...FACE, ...SHOULDERS, 'Back', 'Start', 'L3', 'R3', ...CROSS] as const;

export type PadInput = (typeof BUTTONS)[number] | `${'Left' | 'Right'} ${Way}`;
/** What is at rest is left out. */
export type PadReading = ReadonlyMap<PadInput, number>;

/** A worn stick rests this far from its middle. */
const DEAD_ZONE = 0.22;
/** How far a trigger must be pulled. Browsers call one pressed at the lightest touch. */
const PULL = 0.3;

export function readPad({ buttons, axes }: Pick<Gamepad, 'buttons' | 'axes'>): PadReading {
  const reading = new Map<PadInput, number>();
  for (const [index, name] of BUTTONS.entries()) {
    const { pressed = false, value = 0 } = buttons[index] ?? {};
    if (value > 0 ? value >= PULL : pressed) reading.set(name, 1);
  }
  for (const [index, stick] of (['Left', 'Right'] as const).entries()) {
    const lean = leanOf(axes[2 * index] ?? 0, axes[2 * index + 1] ?? 0, DEAD_ZONE);
    for (const way of WAYS) {
      if (lean[way] > 0) reading.set(`${stick} ${way}`, lean[way]);
    }
  }
  return reading;
}
