// Asks for the click that captures the mouse. While the mouse is free, it can also set its speed.

import { MousePointerClick } from 'lucide-preact';
import type { JSX } from 'preact';
import { withCaps } from '#web/input/key-caps.ts';
import type { Bout } from '../bout.ts';
import { SENSITIVITY } from '../controls/sensitivity.ts';
import { text } from './text.ts';

export function GripHint({ bout: { grip, sensitivity } }: { readonly bout: Bout }): JSX.Element | undefined {
  if (grip.value === 'mouse' || grip.value === 'keys') return undefined;
  const hint = text().grip;
  return (
    <div class="raycast-hint raycast-plaque">
      <h2>
        <MousePointerClick /> {hint.click}
      </h2>
      <p>{hint.keys}</p>
      <p class="raycast-legend">
        {hint.legend.map(([key, does]) => (
          <span key={key}>
            <kbd class="keycap">{withCaps(key)}</kbd> {does}
          </span>
        ))}
      </p>
      {grip.value === 'escaped' && (
        <label class="raycast-niche">
          {hint.sensitivity}
          <input
            type="range"
            min={SENSITIVITY.min}
            max={SENSITIVITY.max}
            value={sensitivity.value}
            onInput={({ currentTarget }) => {
              sensitivity.value = currentTarget.valueAsNumber;
            }}
          />
          <b aria-hidden="true">{sensitivity.value}</b>
        </label>
      )}
    </div>
  );
}
