// Tells a player how to begin, on the device in hand. While the mouse is free, it can also set its speed.

import { MousePointerClick } from 'lucide-preact';
import type { JSX } from 'preact';
import { controlName, DialSlider, device, inputText } from 'sala/page';
import type { Bout } from '../bout.ts';
import { mouseSpeed, scheme } from '../controls/scheme.ts';
import { controlText } from '../controls/text.ts';
import { text } from './text.ts';

const WALKS = ['forward', 'left', 'back', 'right'] as const;
const BUTTONS = ['fire', 'use', 'scores'] as const;

function Legend(): JSX.Element {
  const { legend } = controlText();
  const { Left, Right } = inputText().pad;
  const walks = WALKS.map((action) => controlName(scheme, action));
  const keys = [[walks.join(walks.every(({ length }) => length === 1) ? '' : ' '), legend.move]];
  const sticks = [
    [Left, legend.move],
    [Right, legend.turn],
  ];
  const buttons = BUTTONS.map((action) => [controlName(scheme, action), legend[action]]);
  return (
    <p class="raycast-legend">
      {[...(device.value === 'pad' ? sticks : keys), ...buttons].map(([control, does]) => (
        <span key={does}>
          <kbd class="keycap">{control}</kbd> {does}
        </span>
      ))}
    </p>
  );
}

export function GripHint({ bout: { grip } }: { readonly bout: Bout }): JSX.Element | undefined {
  if (grip.value === 'mouse' || grip.value === 'keys') return undefined;
  if (device.value !== 'keys') {
    return (
      <div class="raycast-hint raycast-plaque">
        {device.value === 'pad' ? <Legend /> : <p>{controlText().slide}</p>}
      </div>
    );
  }
  const { click, keys } = text().grip;
  const { turnLeft, turnRight } = scheme.keys.value;
  return (
    <div class="raycast-hint raycast-plaque">
      <h2>
        <MousePointerClick /> {click}
      </h2>
      {[...turnLeft, ...turnRight].every((key) => key.startsWith('Arrow')) && <p>{keys}</p>}
      <Legend />
      {grip.value === 'escaped' && (
        <div class="raycast-niche">
          <DialSlider dial={mouseSpeed} label={controlText().mouseSpeed} />
        </div>
      )}
    </div>
  );
}
