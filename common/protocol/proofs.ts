// Names that only a key's holder can work out. An outside broker may let anyone read every inbox, so
// neither an inbox's name nor anything in it may be enough to act as its owner.

import { toBase64url } from '@exodus/bytes/base64.js';
import { sha256 as digest } from '@noble/hashes/sha2.js';
import { topics } from './topics.ts';

const SIGNED = 'signed_';
/** 66 bits. */
const PROOF_LENGTH = 11;
const SALT_LENGTH = 12;

/** A page on plain HTTP has no `crypto.subtle`. */
function sha256(text: string): string {
  return toBase64url(digest(new TextEncoder().encode(text)));
}

/** What the room knows a key by. It is as secret as the key. */
export function playerIdOf(key: string): string {
  return sha256(key);
}

/** Where numbered inputs go. `ticket` is the `input` of `joined`. */
export function inputTopic(playerId: string, ticket: string): string {
  return topics.inputs(sha256(`input ${playerId} ${ticket}`).slice(0, PROOF_LENGTH));
}

/** An inbox that no other key can have the room write to. `random` is a token of 12 characters or more. */
export function signedInbox(key: string, random: string): string {
  const salt = random.slice(0, SALT_LENGTH);
  return SIGNED + salt + sha256(`inbox ${key} ${salt}`).slice(0, PROOF_LENGTH);
}

/** Whether that is a signed inbox, and not this key's. Any other inbox may be shared. */
export function isOthersInbox(inbox: unknown, key: unknown): boolean {
  if (typeof inbox !== 'string' || !inbox.startsWith(SIGNED)) return false;
  if (inbox.length !== SIGNED.length + SALT_LENGTH + PROOF_LENGTH) return false;
  return typeof key !== 'string' || key.length > 64 || inbox !== signedInbox(key, inbox.slice(SIGNED.length));
}
