// Asks before something that cannot be undone. The focus starts on Cancel.

import type { JSX } from 'preact';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { text } from '#web/text/shell.ts';
import { ProblemLine } from '../parts/problem.tsx';
import type { Question } from '../state/context.ts';
import { useAttempt } from './attempt.ts';

interface ConfirmationProps {
  readonly question: Question;
  onClose(): void;
}

export function Confirmation({ question, onClose }: ConfirmationProps): JSX.Element {
  const { busy, problem, attempt } = useAttempt(() => {
    onClose();
    question.done?.();
  });
  return (
    <Dialog title={question.title} onClose={onClose}>
      <div class="board-form">
        <p>{question.text}</p>
        <ProblemLine problem={problem} />
      </div>
      <div class="dialog-actions">
        <button type="button" class="button" autofocus onClick={onClose}>
          {text().cancel}
        </button>
        <button type="button" class="button danger" aria-busy={busy} onClick={() => attempt(question.action)}>
          {question.verb}
        </button>
      </div>
    </Dialog>
  );
}
