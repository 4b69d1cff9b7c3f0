// The player's key belongs to the tab: a reload is the same player, and a second tab is another.
// A closed tab leaves its key behind for as long as the room holds its name, for the next tab to adopt.

import { HOLD_MS } from '#common/protocol/limits.ts';
import { recall, remember } from '#web/storage/storage.ts';

interface LeftKey {
  readonly key: string;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly at: number;
}

export function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The latest first. */
function leftKeys(): LeftKey[] {
  try {
    const left: LeftKey[] = JSON.parse(recall('browser', 'left-keys') ?? '[]');
    return left.filter(({ at }) => Date.now() - at < HOLD_MS);
  } catch {
    return [];
  }
}

function keepLeftKeys(left: readonly LeftKey[]): void {
  remember('browser', 'left-keys', left.length > 0 ? JSON.stringify(left) : null);
}

/** A link that names its player adopts only a key which had that name. */
export function claimKey(linkName: string | null): string {
  let key = recall('tab', 'key');
  if (key === null) {
    const adopted = leftKeys().find(({ name }) => linkName === null || name === linkName);
    if (adopted) remember('tab', 'name', adopted.name);
    key = adopted?.key ?? randomToken();
    remember('tab', 'key', key);
  }
  reclaimKey(key);
  return key;
}

export function reclaimKey(key: string): void {
  keepLeftKeys(leftKeys().filter((left) => left.key !== key));
}

export function leaveKey(key: string, name: string): void {
  keepLeftKeys([{ key, name, at: Date.now() }, ...leftKeys()]);
}

/** From its next load, this tab is a new player. */
export function changeKey(): void {
  remember('tab', 'key', randomToken());
}
