// A tab's key. A reload keeps it, and so its seat. Any other tab has another, and is the same person by the
// browser's secret.

import { lastingSecret, randomToken, SECRET, secretIsKept } from '#web/storage/secret.ts';
import { forgetAll, onRemembered, recall, recallNames, remember, startAfresh } from '#web/storage/storage.ts';

const [KEY, IN_USE, OWNER] = ['key', 'keyInUse', 'owner'];

/** Enough of the secret to tell that it has changed. */
function owner(): string {
  return lastingSecret().slice(0, 8);
}

export function claimKey(): string {
  const own = owner();
  // This tab was asleep, or closed, when someone else took over the browser.
  if (secretIsKept() && (recall('tab', OWNER) ?? own) !== own) forgetAll('tab');
  // A duplicated tab starts with a copy of the storage of one that is still open.
  const key = (recall('tab', IN_USE) === null && recall('tab', KEY)) || randomToken();
  remember('tab', KEY, key);
  remember('tab', OWNER, own);
  remember('tab', IN_USE, 'yes');
  // The first release kept the keys and names of closed tabs.
  for (const name of recallNames('browser')) if (name.startsWith('lease.')) remember('browser', name, null);

  const kept = secretIsKept();
  const checkOwner = (): unknown => kept && !recall('browser', SECRET)?.startsWith(own) && startAfresh();
  onRemembered(SECRET, checkOwner);
  addEventListener('pagehide', () => remember('tab', IN_USE, null));
  addEventListener('pageshow', () => checkOwner() || remember('tab', IN_USE, 'yes'));
  return key;
}
