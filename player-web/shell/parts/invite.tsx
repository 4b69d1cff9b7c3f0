// The link that brings others here, to scan or to copy.

import './invite.css';
import { Check, Copy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isLoopback } from '#web/shell/state/addresses.ts';
import { text } from '#web/text/shell.ts';
import { useInvitation } from './invitation.ts';

const CONFIRMATION_MS = 2500;

/** The clipboard API is missing on plain HTTP. Copying a selection works everywhere. */
function copyContents(element: Element): boolean {
  getSelection()?.selectAllChildren(element);
  const copied = document.execCommand('copy');
  if (copied) getSelection()?.removeAllRanges();
  return copied;
}

export function Invite({ hash = '' }: { readonly hash?: string }): JSX.Element | null {
  const invitation = useInvitation(hash);
  const shown = useRef<HTMLParagraphElement>(null);
  const [step, setStep] = useState<'copy' | 'copied' | 'copyByHand'>('copy');
  const { invite } = text();

  useEffect(() => {
    if (step === 'copy') return undefined;
    const timer = setTimeout(() => setStep('copy'), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [step]);

  if (!invitation) return null;
  const { address, password, link, qrCode } = invitation;
  return (
    <section class="panel invite" aria-label={invite.title}>
      <img src={qrCode} alt={invite.qrCode} />
      <div>
        <h2 class="caption">{invite.title}</h2>
        <p class="invite-link" ref={shown}>
          {address}
          <span class="invite-tail">{link.slice(address.length)}</span>
        </p>
        {password !== undefined && (
          <p class="invite-password">
            {invite.password} <bdi>{password}</bdi>
          </p>
        )}
        {isLoopback(link) && <p class="hint">{invite.onlyHere}</p>}
        <button
          type="button"
          class="button small"
          aria-live="polite"
          onClick={() => setStep(shown.current && copyContents(shown.current) ? 'copied' : 'copyByHand')}
        >
          {step === 'copied' ? <Check /> : <Copy />}
          {invite[step]}
        </button>
      </div>
    </section>
  );
}
