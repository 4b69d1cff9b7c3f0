// All that the shell's screens know, made once for the page and handed down.

import { computed, type ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Client } from '#common/client/client.ts';
import { pageGames } from '#web/games/index.ts';
import { Transcript } from '#web/shell/chat/transcript.ts';
import { Composer } from '../chat/composer.ts';
import { connect } from './connect.ts';
import { CupWatch } from './cup-watch.ts';
import { type Directory, followDirectory } from './directory.ts';
import { fetchAhead } from './games.ts';
import { Identity } from './identity.ts';
import { LastRound } from './last-round.ts';
import { Navigation } from './navigation.ts';
import { OfflineShelf } from './offline-shelf.ts';
import { followOutages, type Outage } from './outage.ts';
import { takeLinkPasswords } from './password.ts';
import { gameOf, standsAlone } from './route.ts';
import { claimKey } from './tab-key.ts';
import { followUpgrades } from './upgrade.ts';

interface Shell {
  readonly client: Client;
  readonly identity: Identity;
  readonly navigation: Navigation;
  /** Null until the server has answered. */
  readonly directory: ReadonlySignal<Directory | null>;
  /** Reads the directory again, for the maps that have been published or taken down since. */
  refreshDirectory(): Promise<void>;
  readonly outage: ReadonlySignal<Outage | null>;
  /** The server has a newer page, and this one has not reloaded itself. */
  readonly outdated: ReadonlySignal<boolean>;
  readonly shelf: OfflineShelf;
  readonly transcript: Transcript;
  readonly composer: Composer;
  readonly lastRound: LastRound;
  readonly cup: CupWatch;
}

/** Reads `?name=` and takes it out of the address, so that whoever is sent that address is not given it. */
function takeLinkName(): string | null {
  const url = new URL(location.href);
  const name = url.searchParams.get('name');
  url.searchParams.delete('name');
  history.replaceState(null, '', url);
  return name || null;
}

export function openShell(): Shell {
  takeLinkPasswords();
  const linkName = takeLinkName();
  const client = connect(claimKey());
  const identity = new Identity(client, linkName);
  const navigation = new Navigation(client, identity, pageGames);
  // A link's game comes while its player types a name and is seated.
  fetchAhead(gameOf(navigation.route.peek()));
  const { directory, refreshDirectory } = followDirectory(client.link);
  return {
    client,
    identity,
    navigation,
    directory,
    refreshDirectory,
    outdated: followUpgrades({
      server: computed(() => directory.value?.server),
      busy: () => standsAlone(navigation.route.peek()),
    }),
    outage: followOutages(client, () => performance.now()),
    shelf: new OfflineShelf(),
    transcript: new Transcript(client),
    composer: new Composer(client.chat),
    cup: new CupWatch(client, navigation),
    lastRound: new LastRound(client, navigation.route),
  };
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('a screen was drawn outside the shell');
  return shell;
}
