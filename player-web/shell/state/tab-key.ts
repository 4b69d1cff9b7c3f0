// The player's key belongs to the tab: a reload is the same player, and a second tab is another.
// An open tab keeps renewing a lease on its key. Once that has ended, and for as long as the room holds
// the name, a new tab adopts the key. So it also works for a tab that was killed without a goodbye.

import { HOLD_MS } from '#common/protocol/limits.ts';
import { randomToken } from '#web/storage/secret.ts';
import { recall, recallNames, remember } from '#web/storage/storage.ts';

const LEASE = 'lease.';

interface Lease {
  readonly key: string;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly until: number;
}

function readLease(item: string): Lease | null {
  try {
    return JSON.parse(recall('browser', item) ?? 'null');
  } catch {
    return null;
  }
}

/** The latest first. Those that are too old to be of use are forgotten on the way. */
function endedLeases(): Lease[] {
  const ended: Lease[] = [];
  for (const item of recallNames('browser').filter((name) => name.startsWith(LEASE))) {
    const lease = readLease(item);
    if (!lease || Date.now() - lease.until > HOLD_MS) remember('browser', item, null);
    else if (lease.until <= Date.now()) ended.push(lease);
  }
  return ended.sort((a, b) => b.until - a.until);
}

/** A link that names its player adopts only a key which had that name. */
export function claimKey(linkName: string | null): string {
  let key = recall('tab', 'key');
  if (key === null) {
    const adopted = endedLeases().find(({ name }) => linkName === null || name === linkName);
    if (adopted) remember('tab', 'name', adopted.name);
    key = adopted?.key ?? randomToken();
    remember('tab', 'key', key);
  }
  remember('browser', LEASE + key, null);
  return key;
}

/** From its next load, this tab is the closed one that had the name, if there was such a tab. */
export function adoptKeyOf(name: string): boolean {
  const lease = endedLeases().find((ended) => ended.name.toLowerCase() === name.trim().toLowerCase());
  if (!lease) return false;
  remember('tab', 'name', lease.name);
  return remember('tab', 'key', lease.key);
}

/** Keeps other tabs from adopting the key for so many milliseconds. */
export function leaseKey(key: string, name: string, duration: number): void {
  const lease: Lease = { key, name, until: Date.now() + duration };
  remember('browser', LEASE + key, JSON.stringify(lease));
}

/** From its next load, this tab is a new player. */
export function changeKey(): void {
  remember('tab', 'key', randomToken());
}
