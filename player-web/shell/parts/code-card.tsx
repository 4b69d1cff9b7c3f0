// A person's code, to type or to scan. It is the same on their profile and on the card that a teacher prints.

import type { JSX } from 'preact';
import { CODE_HASH } from '../state/route.ts';
import { useInvitation } from './invitation.ts';
import './code-card.css';
import { text } from '#web/text/shell.ts';

export function CodeCard({ name, code }: { readonly name: string; readonly code: string }): JSX.Element {
  const [home, signIn] = [useInvitation(), useInvitation(`${CODE_HASH}/${code}`)];
  const { invite, entry } = text();
  return (
    <div class="code-card">
      {signIn && <img src={signIn.qrCode} alt={invite.qrCode} />}
      <div>
        <bdi class="code-card-name">{name}</bdi>
        <code>{code}</code>
        <p>{home && entry.cardSteps(<b>{home.address.replace(/^http:\/\/|\/$/g, '')}</b>, entry.haveCode)}</p>
        {home?.password !== undefined && (
          <p>
            {invite.password} <bdi>{home.password}</bdi>
          </p>
        )}
      </div>
    </div>
  );
}
