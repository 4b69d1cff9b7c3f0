// Which pages may open the WebSocket. A browser lets any site try, and names that site in `Origin`.

import type { IncomingHttpHeaders } from 'node:http';
import { forwardedHost } from './allowed-hosts.ts';

/** `allowed` holds origins as browsers write them, which includes `null`, or `*` for all. */
export function mayOpenSocket(headers: IncomingHttpHeaders, allowed: readonly string[]): boolean {
  const { origin } = headers;
  if (origin === undefined || allowed.includes('*') || allowed.includes(origin)) return true;
  if (!URL.canParse(origin)) return false;

  const { protocol, host } = new URL(origin);
  // A page cannot set a header on a WebSocket, so a proxy's can be believed.
  const asked = [headers.host, forwardedHost(headers)];
  // Read with the origin's scheme, so that a default port is dropped from both alike.
  return asked.some(
    (name) => name && URL.canParse(`${protocol}//${name}`) && new URL(`${protocol}//${name}`).host === host,
  );
}
