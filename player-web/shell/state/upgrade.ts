// Notices that the host has upgraded Sala under this page, and reloads it or says that it must be.

import { type ReadonlySignal, signal } from '@preact/signals';
import { BUILD_META, type ServerInfo } from '#common/protocol/api.ts';
import { recall, remember } from '#web/storage/storage.ts';
import { fetchApi } from './directory.ts';

const RELOADED_FOR = 'reloadedFor';

interface Sources {
  readonly server: ReadonlySignal<ServerInfo | undefined>;
  /** Whether a reload would lose something, such as an offline round. */
  busy(): boolean;
}

/** Once for each release: a cache may bring the old page back, and two servers may take turns. */
function reloadOnce({ version, build }: ServerInfo): boolean {
  const release = `[${version} ${build}]`;
  const earlier = recall('tab', RELOADED_FOR) ?? '';
  if (earlier.includes(release) || !remember('tab', RELOADED_FOR, earlier + release)) return false;
  location.reload();
  return true;
}

/** True while the page is out of date, and has left the reload to the player. */
export function followUpgrades({ server, busy }: Sources): ReadonlySignal<boolean> {
  const outdated = signal(false);
  /** The development server's page has none. */
  const own = document.querySelector<HTMLMetaElement>(`meta[name="${BUILD_META}"]`)?.content;
  let firstVersion: string | undefined;
  let reloading = false;
  let asking = false;

  function compare(info: ServerInfo | undefined): void {
    if (!info) return;
    firstVersion ??= info.version;
    const behind = info.version !== firstVersion || Boolean(own && info.build && info.build !== own);
    reloading ||= behind && !busy() && reloadOnce(info);
    outdated.value = behind && !reloading;
  }

  async function ask(): Promise<void> {
    if (asking || !server.peek()) return;
    asking = true;
    compare(await fetchApi<ServerInfo>('server').catch(() => undefined));
    asking = false;
  }

  server.subscribe(compare);
  // A part of the page that has gone with its build fails in one of these ways.
  for (const type of ['vite:preloadError', 'error', 'unhandledrejection']) addEventListener(type, ask);
  return outdated;
}
