// The server's password as this page has it: from a link, from the player, or from an earlier visit.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { PASSWORD_HEADER } from '#common/protocol/api.ts';
import { splitPassword } from '#common/protocol/password.ts';
import { recall, remember } from '#web/storage/storage.ts';

/** A proxy may serve several Salas from one origin, and so from one storage. */
const NAME = `password ${new URL('./', location.href).pathname}`;

/** An object, so that offering the same password again is a change. */
const offer = signal({ password: recall('tab', NAME) ?? recall('browser', NAME) ?? '', typed: false });
const lastRefused = signal<typeof offer.value | null>(null);

export const password = {
  offer: offer as ReadonlySignal<typeof offer.value>,

  /** Why the server has turned this page away. It stays so until the server lets it in. */
  trouble: computed((): 'missing' | 'outdated' | 'wrong' | null => {
    const refused = lastRefused.value;
    if (!refused) return null;
    if (refused.typed) return 'wrong';
    return refused.password ? 'outdated' : 'missing';
  }),

  checking: computed(() => lastRefused.value !== null && lastRefused.value !== offer.value),

  give(given: string, typed: boolean): void {
    remember('tab', NAME, given);
    offer.value = { password: given, typed };
  },

  /** Only one that has worked is kept for other tabs, so that an old link does not displace it. */
  accepted(): void {
    const current = offer.peek();
    // If it is refused after this, the host has changed it.
    current.typed = false;
    remember('browser', NAME, current.password || null);
    lastRefused.value = null;
  },

  refused(): void {
    remember('tab', NAME, null);
    lastRefused.value = offer.peek();
  },
};

/** Takes a link's password out of the address, which may be on a projector. Call it before the route is read. */
export function takeLinkPasswords(): void {
  function take(): void {
    const link = splitPassword(location.hash);
    if (link.password === undefined) return;
    history.replaceState(null, '', link.hash);
    const known = link.password === offer.peek().password && lastRefused.peek() === null;
    if (!known) password.give(link.password, false);
  }
  take();
  addEventListener('hashchange', take);
}

/** `fetch` for a path under `api/`. */
export function callApi(
  path: string,
  init: RequestInit & { readonly headers?: Record<string, string> } = {},
): Promise<Response> {
  const headers = { ...init.headers, [PASSWORD_HEADER]: encodeURIComponent(offer.peek().password) };
  return fetch(`api/${path}`, { ...init, headers });
}
