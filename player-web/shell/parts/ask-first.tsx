// Asks before something that cannot be undone, and does it once. The focus starts on Cancel.

import type { ComponentChildren, JSX } from 'preact';
import { text } from '#web/text/shell.ts';
import { useAttempt } from './attempt.ts';
import { Dialog } from './dialog.tsx';

interface AskFirstProps<Problem> {
  readonly title: string;
  /** The word on the button that does it. */
  readonly verb: string;
  readonly children: ComponentChildren;
  /** Gives why it was not done. The dialog then stays, and says so. */
  act(): Promise<Problem | undefined>;
  explain(problem: Problem): string;
  onClose(): void;
}

export function AskFirst<Problem>({
  title,
  verb,
  children,
  act,
  explain,
  onClose,
}: AskFirstProps<Problem>): JSX.Element {
  const { busy, problem, attempt } = useAttempt(act, onClose);
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="dialog-form">
        {children}
        {problem && (
          <p class="problem" role="alert">
            {explain(problem)}
          </p>
        )}
      </div>
      <div class="dialog-actions">
        <button type="button" class="button" autofocus onClick={onClose}>
          {text().cancel}
        </button>
        <button type="button" class="button danger" aria-busy={busy} onClick={() => attempt()}>
          {verb}
        </button>
      </div>
    </Dialog>
  );
}
