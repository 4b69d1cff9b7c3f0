// What the server says of itself over HTTP: its links, games and maps. It is read again after every
// lost connection, since the server that comes back may be another version.

import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { LinkState } from '#common/client/line.ts';
import type { GameListing, MapListing, ServerInfo } from '#common/protocol/api.ts';
import { mapName } from './games.ts';
import { callApi } from './password.ts';

const RETRY_MS = 2000;

export interface Directory {
  readonly server: ServerInfo;
  readonly games: readonly GameListing[];
  /** Named in the page's language. */
  readonly maps: readonly MapListing[];
}

export async function fetchApi<Answer>(path: string): Promise<Answer> {
  const response = await callApi(path);
  if (!response.ok) throw new Error(`api/${path} answered ${response.status}`);
  return response.json();
}

interface FollowedDirectory {
  readonly directory: ReadonlySignal<Directory | null>;
  refreshDirectory(): Promise<void>;
}

export function followDirectory(link: ReadonlySignal<LinkState>): FollowedDirectory {
  const directory = signal<Directory | null>(null);

  async function read(): Promise<void> {
    if (link.value !== 'online') return;
    try {
      const [server, games, maps] = await Promise.all([
        fetchApi<ServerInfo>('server'),
        fetchApi<GameListing[]>('games'),
        fetchApi<MapListing[]>('maps'),
      ]);
      directory.value = { server, games, maps };
    } catch {
      setTimeout(read, RETRY_MS);
    }
  }

  async function refreshDirectory(): Promise<void> {
    if (link.peek() !== 'online') return;
    // After a failure the old list stands.
    const maps = await fetchApi<MapListing[]>('maps').catch(() => undefined);
    const known = directory.peek();
    if (maps && known && JSON.stringify(maps) !== JSON.stringify(known.maps))
      directory.value = { ...known, maps };
  }

  const translated = computed(() => {
    const known = directory.value;
    return (
      known && { ...known, maps: known.maps.map((map) => ({ ...map, name: mapName(map.game, map.name) })) }
    );
  });

  effect(() => void read());
  return { directory: translated, refreshDirectory };
}
