// The cards that were just issued, on a page of their own for the printer.

import type { Card } from '#common/protocol/console.ts';
import { PasswordForm } from '#web/shell/entry/password-screen.tsx';
import { AskFirst } from '#web/shell/parts/ask-first.tsx';
import { CodeCard } from '#web/shell/parts/code-card.tsx';
import { Page } from '#web/shell/parts/page.tsx';
import { password } from '#web/shell/state/password.ts';
import './cards.css';
import { Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { text } from '../text.ts';

export function Cards({ cards, onDone }: { readonly cards: readonly Card[]; onDone(): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const [printed, setPrinted] = useState(false);
  const words = text().cards;
  const issued = cards.flatMap(({ id, name, code }) => (code === null ? [] : { id, name, code }));
  const kept = cards.filter(({ code }) => code === null);

  function print(): void {
    setPrinted(true);
    window.print();
  }

  return (
    <Page class="cards" title={words.title(issued.length)}>
      <header>
        <div>
          <h1>{words.title(issued.length)}</h1>
          {issued.length > 0 && <p>{words.once}</p>}
          {kept.length > 0 && <p class="notice">{words.already(kept.map(({ name }) => name).join(', '))}</p>}
          {password.trouble.value && (
            <>
              <p>{text().invite.needsPassword}</p>
              <PasswordForm />
            </>
          )}
        </div>
        {issued.length > 0 && (
          <button type="button" class="button primary" onClick={print}>
            <Printer />
            {words.print}
          </button>
        )}
        <button
          type="button"
          class="button"
          onClick={() => (printed || issued.length < 2 ? onDone() : setAsking(true))}
        >
          {words.done}
        </button>
      </header>
      <ul>
        {issued.map(({ id, name, code }) => (
          <li key={id}>
            <CodeCard name={name} code={code} />
          </li>
        ))}
      </ul>
      {asking && (
        <AskFirst
          title={words.leaveTitle}
          verb={words.leave}
          act={async () => void onDone()}
          explain={String}
          onClose={() => setAsking(false)}
        >
          <p>{words.once}</p>
        </AskFirst>
      )}
    </Page>
  );
}
