// One of a few options, as a row of chips. They are radio buttons, so the arrow keys work.

import './choice.css';
import type { ComponentChild, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly options: readonly {
    readonly value: Value;
    readonly label: string;
    readonly note?: string;
    readonly picture?: ComponentChild;
  }[];
  readonly value: Value;
  onChange(value: Value): void;
}

export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class="caption">{label}</legend>
      {options.map((option) => (
        <label key={String(option.value)}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.picture}
          <bdi>{option.label}</bdi>
          {option.note && <small>{option.note}</small>}
        </label>
      ))}
    </fieldset>
  );
}
