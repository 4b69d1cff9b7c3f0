// Hands a shared computer to the next person.

import { KeyRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { text } from '#web/text/shell.ts';
import { Dialog } from '../parts/dialog.tsx';
import { PROFILE_HASH } from '../state/records-route.ts';
import { useShell } from '../state/shell.ts';

export function NotYouButton(): JSX.Element {
  const { client, identity } = useShell();
  const [step, setStep] = useState<'asking' | 'leaving'>();
  const { notYou, cancel } = text();
  const close = (): void => setStep(undefined);

  function leave(): void {
    setStep('leaving');
    void identity.signOut();
  }

  return (
    <>
      <button type="button" class="button not-you" onClick={() => setStep('asking')}>
        {notYou.title}
      </button>
      {step && (
        <Dialog title={notYou.title} onClose={close}>
          <p>{notYou.text(<bdi>{identity.draft.value}</bdi>)}</p>
          {client.name.value !== null && client.account.codeAt.value === null && (
            <p class="notice not-you-warning">
              <KeyRound />
              <span>
                {notYou.noCode}{' '}
                <a href={PROFILE_HASH} onClick={close}>
                  {notYou.getCode}
                </a>
              </span>
            </p>
          )}
          <div class="dialog-actions">
            <button type="button" class="button" autofocus onClick={close}>
              {cancel}
            </button>
            <button type="button" class="button primary" aria-busy={step === 'leaving'} onClick={leave}>
              {notYou.confirm}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
