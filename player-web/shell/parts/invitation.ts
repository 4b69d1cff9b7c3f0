// How others get here: the address, the password if there is one, and a QR code that carries both.

import { useMemo } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { withPassword } from '#common/protocol/password.ts';
import { shareableBase } from '#web/shell/state/addresses.ts';
import { password } from '#web/shell/state/password.ts';
import { useShell } from '#web/shell/state/shell.ts';

export interface Invitation {
  readonly address: string;
  readonly password: string | undefined;
  /** The address, and then the password. */
  readonly link: string;
  /** The URL of a picture. */
  readonly qrCode: string;
}

/** Undefined until the server has said where it can be reached. */
export function useInvitation(hash = ''): Invitation | undefined {
  const server = useShell().directory.value?.server;
  const address = shareableBase(location.href, server?.links ?? []) + hash;
  const secret = server?.locked ? password.offer.value.password : undefined;
  const link = secret === undefined ? address : withPassword(address, secret);
  const qrCode = useMemo(
    () => `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 2 }))}`,
    [link],
  );
  return server && { address, password: secret, link, qrCode };
}
