// A small button that may cease to apply at any moment. A disabled one would drop the focus, so it only rests.

import './tool.css';
import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';

interface ToolProps {
  readonly icon: LucideIcon;
  readonly label: string;
  /** `quiet` shows the icon alone. */
  readonly look?: 'primary' | 'danger' | 'quiet';
  readonly resting?: boolean;
  onClick(): void;
}

export function Tool({ icon: Icon, label, look, resting = false, onClick }: ToolProps): JSX.Element {
  const quiet = look === 'quiet';
  return (
    <button
      type="button"
      class={`button small tool ${look ?? ''}`}
      aria-disabled={resting}
      aria-label={quiet ? label : undefined}
      title={quiet ? label : undefined}
      onClick={() => resting || onClick()}
    >
      <Icon />
      {!quiet && label}
    </button>
  );
}
