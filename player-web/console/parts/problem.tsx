// Says why an action was refused: in the dialog that asked for it, or for a moment over the screen.

import { useFleeting } from '#web/hud/use-fleeting.ts';
import '#web/shell/parts/toast.css';
import type { JSX } from 'preact';
import type { Problem } from '../state/host-line.ts';
import { problemText } from '../text.ts';

const SHOWN_MS = 5000;

interface ProblemProps {
  readonly problem: Problem | undefined;
}

export function ProblemLine({ problem }: ProblemProps): JSX.Element | null {
  if (!problem) return null;
  return (
    <p class="problem" role="alert">
      {problemText(problem.code)}
    </p>
  );
}

export function ProblemToast({ problem }: ProblemProps): JSX.Element | null {
  if (!useFleeting(problem, SHOWN_MS) || !problem) return null;
  return (
    <p class="toast" role="alert">
      {problemText(problem.code)}
    </p>
  );
}
