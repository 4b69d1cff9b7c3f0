// Unguessable tokens, and the one by which a server knows this browser from one visit to the next.

import { recall, remember } from './storage.ts';

const NAME = 'secret';
const WELL_FORMED = /^[\w-]{32,128}$/;

export function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * Unlike a tab's key, it is shared by all tabs and never given up. Where storage is blocked it cannot be
 * kept: each call then gives another.
 */
export function lastingSecret(): string {
  const known = recall('browser', NAME);
  if (known !== null && WELL_FORMED.test(known)) return known;
  const secret = randomToken();
  remember('browser', NAME, secret);
  return secret;
}
