// Says for a few seconds why something was refused.

import { useFleeting } from '#web/hud/use-fleeting.ts';
import './toast.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { sounds } from '#assets/shell/sounds.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { speaker } from '#web/audio/speaker.ts';
import { refusalText } from '#web/text/shell.ts';

const SHOWN_MS = 4000;

export function RefusalToast({ refusal }: { readonly refusal?: Refusal | null }): JSX.Element | null {
  const fresh = useFleeting(refusal, SHOWN_MS);
  useEffect(() => {
    if (fresh) speaker.play(sounds.refused);
  }, [fresh]);

  if (!fresh) return null;
  return (
    <p class="toast" role="alert">
      {refusalText(fresh)}
    </p>
  );
}
