// What the server says that the host should see to.

import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import type { HostWarning } from '#common/protocol/console.ts';
import { useConsole } from '../state/context.ts';
import { text } from '../text.ts';

function wordsFor(warning: HostWarning): string {
  const { warnings } = text();
  switch (warning.type) {
    case 'not_saving':
      return warnings.notSaving;
    case 'disk':
      return warnings.disk(warning.freeMegabytes);
    case 'late':
      return warnings.late;
    case 'certificate': {
      const day = new Date(warning.expiresAt).toLocaleDateString(document.documentElement.lang, {
        dateStyle: 'long',
      });
      return warning.expiresAt < Date.now() ? warnings.expired(day) : warnings.expiring(day);
    }
  }
}

export function Warnings(): JSX.Element {
  const { overview } = useConsole();
  return (
    <div class="board-warnings" aria-live="polite">
      {overview.warnings.map((warning) => (
        <p key={warning.type} class="notice">
          <TriangleAlert /> {wordsFor(warning)}
        </p>
      ))}
    </div>
  );
}
