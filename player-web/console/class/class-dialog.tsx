// The class list, everyone else who has been here, and the switches for who may come in and under what name.

import { IdCard, UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HostAction, KnownPerson } from '#common/protocol/console.ts';
import { useAttempt } from '#web/shell/parts/attempt.ts';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { PersonDialog } from '../dialogs/person.tsx';
import { ProblemLine } from '../parts/problem.tsx';
import { useConsole } from '../state/context.ts';
import { text } from '../text.ts';
import { AddNamesDialog } from './add-names-dialog.tsx';
import { NewCodeDialog } from './new-code-dialog.tsx';
import { PeopleFinder } from './people-finder.tsx';

export function ClassDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { line, overview } = useConsole();
  const [step, setStep] = useState<'add' | 'cards' | KnownPerson>();
  const { problem, attempt } = useAttempt((action: HostAction) => line.act(action));
  const { roster } = text();
  const nobodyListed = overview.missing.length === 0 && !overview.people.some(({ listed }) => listed);
  const back = (): void => setStep(undefined);

  return (
    <>
      <Dialog title={roster.title} wide onClose={onClose}>
        <div class="class-columns">
          <div class="class-side">
            <p>{roster.about}</p>
            <button type="button" class="button primary" autofocus onClick={() => setStep('add')}>
              <UserPlus />
              {roster.add}
            </button>
            {!nobodyListed && (
              <button type="button" class="button" onClick={() => setStep('cards')}>
                <IdCard />
                {roster.newCards}
              </button>
            )}
            {(['onlyListed', 'generatedNames'] as const).map((name) => (
              <label key={name} class="class-switch">
                <span>
                  <strong>{roster[name].label}</strong>
                  <span class="hint">{roster[name].note}</span>
                </span>
                <input
                  class="switch"
                  type="checkbox"
                  checked={overview[name]}
                  onChange={() => attempt({ type: 'switch', [name]: !overview[name] })}
                />
              </label>
            ))}
            {overview.onlyListed && nobodyListed && <p class="notice">{roster.nobodyListed}</p>}
            <ProblemLine problem={problem} />
          </div>
          <PeopleFinder onPick={setStep} />
        </div>
      </Dialog>
      {step === 'add' && <AddNamesDialog onClose={back} />}
      {step === 'cards' && <NewCodeDialog onClose={back} />}
      {typeof step === 'object' && <PersonDialog opened={step} onClose={back} />}
    </>
  );
}
