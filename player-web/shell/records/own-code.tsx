// The player's own code, and the way to replace it. The server keeps only its hash, so a browser that neither made
// nor was given it cannot show it.

import { KeyRound, RefreshCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '#common/protocol/refusals.ts';
import { refusalText, text as shellText } from '#web/text/shell.ts';
import { AskFirst } from '../parts/ask-first.tsx';
import { CodeCard } from '../parts/code-card.tsx';
import { CODE_HASH } from '../state/route.ts';
import { useShell } from '../state/shell.ts';
import { text } from './text.ts';

function ReplaceDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { identity } = useShell();
  const [signOut, setSignOut] = useState(false);
  const { code } = text().profile;
  return (
    <AskFirst
      title={code.replaceTitle}
      verb={code.replace}
      act={() => identity.newCode(signOut)}
      explain={refusalText}
      onClose={onClose}
    >
      <p>{code.replaceText}</p>
      <label class="tick">
        <input type="checkbox" checked={signOut} onChange={() => setSignOut(!signOut)} />
        {code.signOutOthers}
      </label>
    </AskFirst>
  );
}

export function OwnCode(): JSX.Element {
  const { client, identity } = useShell();
  const [replacing, setReplacing] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const { code: words } = text().profile;
  const [code, codeAt] = [identity.code.value, client.account.codeAt.value];

  useEffect(() => {
    // The host may have given them one since this page last asked.
    void client.refresh().then(async (refused) => {
      setRefusal(refused ?? (client.account.codeAt.peek() === null ? await identity.newCode() : undefined));
    });
  }, [client.link.value, client.chat.renamings.value]);

  return (
    <section class="panel own-code" aria-label={words.title}>
      <h2 class="caption">{words.title}</h2>
      {code !== undefined && <CodeCard name={client.name.value ?? ''} code={code} />}
      <p class="hint">{code === undefined && codeAt !== null ? words.elsewhere : words.why}</p>
      {refusal && <p class="problem">{refusalText(refusal)}</p>}
      <div class="profile-actions">
        <button type="button" class="button small" onClick={() => setReplacing(true)}>
          <RefreshCw />
          {words.replace}
        </button>
        <a class="button small" href={CODE_HASH}>
          <KeyRound />
          {shellText().entry.haveCode}
        </a>
      </div>
      {replacing && <ReplaceDialog onClose={() => setReplacing(false)} />}
    </section>
  );
}
