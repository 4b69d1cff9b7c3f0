// Unguessable tokens, and the one by which a server knows this browser from one visit to the next.

import { AUTHOR_SECRET } from '#common/protocol/api.ts';
import { recall, remember } from './storage.ts';

export const SECRET = 'secret';

export function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * Unlike a tab's key, it is shared by all tabs until someone presses “Not you?”. Where storage is blocked it cannot be
 * kept: each call then gives another, and `secretIsKept` says so.
 */
export function lastingSecret(): string {
  const known = recall('browser', SECRET);
  if (known !== null && AUTHOR_SECRET.test(known)) return known;
  const secret = randomToken();
  remember('browser', SECRET, secret);
  return secret;
}

export function secretIsKept(): boolean {
  return lastingSecret() === recall('browser', SECRET);
}
