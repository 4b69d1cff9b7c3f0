// Asks before a code is replaced, since the old card then stops working.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { KnownPerson } from '#common/protocol/console.ts';
import { AskFirst } from '#web/shell/parts/ask-first.tsx';
import { useConsole } from '../state/context.ts';
import { problemText, text } from '../text.ts';

interface NewCodeDialogProps {
  /** Left out, it means everyone on the class list. */
  readonly person?: KnownPerson;
  onClose(): void;
}

export function NewCodeDialog({ person, onClose }: NewCodeDialogProps): JSX.Element {
  const { line } = useConsole();
  const [signOut, setSignOut] = useState(false);
  const { known, roster } = text();
  const title = person ? known.newCode : roster.newCards;
  return (
    <AskFirst
      title={title}
      verb={title}
      act={() => line.act({ type: 'new_code', person: person?.id, signOut })}
      explain={({ code }) => problemText(code)}
      onClose={onClose}
    >
      <p>{person ? known.newCodeText(<bdi>{person.name}</bdi>) : roster.newCardsText}</p>
      <label class="tick">
        <input type="checkbox" checked={signOut} onChange={() => setSignOut(!signOut)} />
        {known.signOut}
      </label>
    </AskFirst>
  );
}
