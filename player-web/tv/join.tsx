// The way in, large enough to scan or to copy from the back of a room.

import './join.css';
import type { JSX } from 'preact';
import { useInvitation } from '#web/shell/parts/invitation.ts';
import { isLoopback } from '#web/shell/state/addresses.ts';
import { text } from '#web/text/shell.ts';
import { tvText } from './text.ts';

export function Join(): JSX.Element | null {
  const invitation = useInvitation();
  if (!invitation) return null;
  const { address, password, qrCode } = invitation;
  const { invite } = text();
  // A browser assumes what is left out.
  const typed = address.replace(/^http:\/\/|\/$/g, '');
  return (
    <section class="tv-join" aria-label={tvText().scan}>
      <h2>{tvText().scan}</h2>
      <img src={qrCode} alt={invite.qrCode} />
      <p class="tv-address" style={{ '--letters': typed.length }}>
        {typed}
      </p>
      {password !== undefined && (
        <p class="tv-password" style={{ '--letters': password.length }}>
          {invite.password} <bdi>{password}</bdi>
        </p>
      )}
      {isLoopback(address) && <p class="tv-note">{invite.onlyHere}</p>}
    </section>
  );
}
