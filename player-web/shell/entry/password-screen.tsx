// Asks for the server's password.

import './entry.css';
import { ArrowRight, KeyRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { OfflineLinks } from '#web/shell/offline/offline-links.tsx';
import { password } from '#web/shell/state/password.ts';
import { StatusScreen } from '#web/shell/status/status-screen.tsx';
import { text } from './text.ts';

export function PasswordForm(): JSX.Element {
  const words = text();
  const field = useRef<HTMLInputElement>(null);
  const checking = password.checking.value;
  const problem = checking ? '' : words.trouble[password.trouble.value ?? 'missing'];

  useEffect(() => {
    if (checking) return;
    field.current?.focus();
    field.current?.select();
  }, [checking]);

  function submit(event: Event): void {
    event.preventDefault();
    if (field.current?.value) password.give(field.current.value, true);
  }

  return (
    <form class="entry-form password-form" onSubmit={submit}>
      <label class="caption" for="password">
        {words.password}
      </label>
      <div class="entry-row">
        {/* Not masked: the whole room shares it, and a masked field turns input methods off. */}
        <input
          id="password"
          ref={field}
          class="field"
          dir="auto"
          maxLength={256}
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          aria-invalid={problem !== ''}
          aria-describedby="password-problem"
        />
        <button type="submit" class="button primary" aria-busy={checking}>
          {words.enter}
          <ArrowRight />
        </button>
      </div>
      <p id="password-problem" class="problem" role="alert">
        {problem}
      </p>
    </form>
  );
}

export function PasswordScreen(): JSX.Element {
  return (
    <StatusScreen icon={KeyRound} words={text().locked}>
      <PasswordForm />
      <OfflineLinks />
    </StatusScreen>
  );
}
