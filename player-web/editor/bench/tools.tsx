// The buttons and fields of a workspace.

import './tools.css';
import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { text } from '../text.ts';

interface ToolButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  /** For the tooltip. `useShortcuts` binds it. */
  readonly shortcut?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  onClick(): void;
}

export function ToolButton(props: ToolButtonProps): JSX.Element {
  const { icon: Icon, label, shortcut, pressed, disabled, onClick } = props;
  return (
    <button
      type="button"
      class="tool-button"
      aria-label={label}
      aria-pressed={pressed}
      title={shortcut ? text().withShortcut(label, shortcut) : label}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon />
    </button>
  );
}

interface ToolGroupProps {
  readonly label: string;
  readonly children: ComponentChildren;
}

export function ToolGroup({ label, children }: ToolGroupProps): JSX.Element {
  return (
    <fieldset class="tool-group" aria-label={label}>
      {children}
    </fieldset>
  );
}

interface NumberFieldProps {
  readonly label: string;
  /** Null leaves it empty. */
  readonly value: number | null;
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  readonly placeholder?: string;
  /** On Enter, on leaving the field or on a step, with a whole number that is within bounds. */
  onChange(value: number): void;
  /** Without it, an emptied field goes back to its value. */
  onClear?(): void;
}

export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, value, min, max, step, placeholder, onChange, onClear } = props;
  const [typed, setTyped] = useState<string>();

  function settle({ valueAsNumber: number }: HTMLInputElement): void {
    setTyped(undefined);
    if (Number.isNaN(number)) onClear?.();
    else onChange(Math.min(max, Math.max(min, Math.round(number))));
  }

  return (
    <label class="number-field">
      <span class="hint">{label}</span>
      <input
        class="field"
        type="number"
        min={min}
        max={max}
        step={step}
        placeholder={placeholder}
        value={typed ?? value ?? ''}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => settle(event.currentTarget)}
      />
    </label>
  );
}
