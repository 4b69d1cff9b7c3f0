// Shows which server this is, and leads to another.

import './server-switch.css';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { typedAddress } from '#web/shell/state/addresses.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';

export function ServerSwitch(): JSX.Element {
  const link = useShell().client.link.value;
  const { entry } = text();
  const id = useId();
  const [typed, setTyped] = useState('');
  const [mistyped, setMistyped] = useState(false);

  function go(event: Event): void {
    event.preventDefault();
    const address = typedAddress(typed);
    setMistyped(address === undefined);
    if (address) location.assign(address);
  }

  return (
    <div class="server-switch">
      <p>
        <span class="lamp" data-lit={link === 'online'} /> {entry.server} <strong>{location.host}</strong>,{' '}
        {entry.link[link]}
      </p>
      <details>
        <summary>{entry.otherServer}</summary>
        <form onSubmit={go}>
          <label class="caption" for={id}>
            {entry.address}
          </label>
          <input
            id={id}
            class="field"
            inputMode="url"
            autocapitalize="off"
            spellcheck={false}
            placeholder={entry.addressExample}
            aria-invalid={mistyped}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button type="submit" class="button">
            {entry.go}
          </button>
          {mistyped && (
            <p class="problem" role="alert">
              {entry.badAddress}
            </p>
          )}
        </form>
      </details>
    </div>
  );
}
