// One of many options, as a drop-down list.

import type { JSX } from 'preact';

interface SelectProps<Value> {
  readonly label: string;
  readonly options: readonly (readonly [Value, string])[];
  readonly value: Value;
  onChange(value: Value): void;
}

export function Select<Value>({ label, options, value, onChange }: SelectProps<Value>): JSX.Element {
  return (
    <select
      class="field"
      aria-label={label}
      value={options.findIndex(([one]) => one === value)}
      onChange={({ currentTarget }) => {
        const chosen = options[currentTarget.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
    >
      {options.map(([, words], at) => (
        <option key={at} value={at}>
          {words}
        </option>
      ))}
    </select>
  );
}
