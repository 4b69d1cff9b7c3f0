// Asks for a personal code, which makes this browser that person.

import { ArrowRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { refusalText, text } from '#web/text/shell.ts';
import { useAttempt } from '../parts/attempt.ts';
import { useShell } from '../state/shell.ts';

interface CodeFormProps {
  /** From a link. */
  readonly given?: string;
  /** Whether that one is sent without a press. */
  readonly atOnce?: boolean;
  done?(): void;
}

export function CodeForm({ given = '', atOnce, done }: CodeFormProps): JSX.Element {
  const { client, identity } = useShell();
  const [code, setCode] = useState(given);
  const { busy, problem: refusal, attempt } = useAttempt(() => identity.signIn(code), done);
  const field = useRef<HTMLInputElement>(null);
  const { entry } = text();
  const [online, name] = [client.link.value === 'online', client.name.value];

  function submit(event?: Event): void {
    event?.preventDefault();
    if (code.trim() !== '') void attempt();
  }

  useEffect(() => field.current?.focus(), [refusal]);
  useEffect(() => {
    if (online && atOnce && !refusal) submit();
  }, [online]);

  return (
    <form class="entry-form" onSubmit={submit}>
      <label class="caption" for="code">
        {entry.code}
      </label>
      <div class="entry-row">
        <input
          id="code"
          ref={field}
          class="field entry-code"
          maxLength={32}
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          placeholder="XXXXX-XXXXX"
          aria-invalid={refusal !== undefined}
          aria-describedby="code-problem"
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        <button type="submit" class="button primary" aria-busy={busy}>
          {entry.enter}
          <ArrowRight />
        </button>
      </div>
      {name !== null && !busy && <p class="hint">{entry.replaces(<bdi>{name}</bdi>)}</p>}
      <p id="code-problem" class="problem" role="alert">
        {refusal && (refusal.code === 'rate_limited' ? entry.tooManyCodes : refusalText(refusal))}
      </p>
    </form>
  );
}
