// Says for a few seconds why something was refused.

import './toast.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sounds } from '#assets/shell/sounds.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { speaker } from '#web/audio/speaker.ts';
import { refusalText } from '#web/text/shell.ts';

const SHOWN_MS = 4000;

export function RefusalToast({ refusal }: { readonly refusal?: Refusal | null }): JSX.Element | null {
  // One that was there from the start belongs to an earlier screen.
  const [spent, setSpent] = useState(refusal);
  const fresh = refusal === spent ? undefined : refusal;

  useEffect(() => {
    if (!fresh) return undefined;
    speaker.play(sounds.refused);
    const timer = setTimeout(() => setSpent(fresh), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [fresh]);

  if (!fresh) return null;
  return (
    <p class="toast" role="alert">
      {refusalText(fresh)}
    </p>
  );
}
