// A remembered number, such as the mouse's speed, on a slider.

import type { JSX } from 'preact';
import type { Dial } from '#web/storage/setting.ts';

export function DialSlider({ dial, label }: { readonly dial: Dial; readonly label: string }): JSX.Element {
  return (
    <label>
      {label}
      <input
        type="range"
        min={dial.min}
        max={dial.max}
        value={dial.value}
        onInput={({ currentTarget }) => {
          dial.value = currentTarget.valueAsNumber;
        }}
      />
      <b aria-hidden="true">{dial.value}</b>
    </label>
  );
}
