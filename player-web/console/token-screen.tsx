// Asks for the host's token. The field hides it, since the screen may be on a projector.

import './token-screen.css';
import { KeyRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { splitPassword } from '#common/protocol/password.ts';
import { password } from '#web/shell/state/password.ts';
import { StatusScreen } from '#web/shell/status/status-screen.tsx';
import { text } from './text.ts';

interface TokenScreenProps {
  readonly wrong: boolean;
  onSubmit(token: string): void;
}

export function TokenScreen({ wrong, onSubmit }: TokenScreenProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const { title, token, refusals } = text();
  useEffect(() => field.current?.focus(), []);

  function submit(event: Event): void {
    event.preventDefault();
    const link = splitPassword(field.current?.value.trim() ?? '');
    if (link.password !== undefined) password.give(link.password, false);
    // Of a whole link, the token is the last part.
    const typed = link.hash.split('/').findLast(Boolean);
    if (typed) onSubmit(typed);
  }

  return (
    <StatusScreen icon={KeyRound} words={{ title, text: token.text }}>
      <form class="token-form" onSubmit={submit}>
        <input
          ref={field}
          class="field"
          type="password"
          autocomplete="off"
          aria-label={token.field}
          aria-invalid={wrong}
          placeholder={token.field}
        />
        <button type="submit" class="button primary">
          {token.open}
        </button>
        <p class="problem" role="alert">
          {wrong && refusals.bad_token}
        </p>
      </form>
    </StatusScreen>
  );
}
