// Chooses the screen from the route, the name and the state of the connection.

import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { CodeLink, NameScreen } from './entry/name-screen.tsx';
import { Home } from './home/home.tsx';
import { LazyConsole } from './lazy-console.tsx';
import { LazyEditor } from './lazy-editor.tsx';
import { LazyRecords } from './lazy-records.tsx';
import { LazyTv } from './lazy-tv.tsx';
import { OfflineScreen } from './offline/offline-screen.tsx';
import { QueueScreen } from './queue/queue-screen.tsx';
import { brokerAway, serverFull } from './state/connect.ts';
import { findGame } from './state/games.ts';
import { isRecordsRoute } from './state/records-route.ts';
import { gameOf, offlineHash, standsAlone } from './state/route.ts';
import { useShell } from './state/shell.ts';
import { NotOffered, Removed, RenameNotice } from './status/by-host.tsx';
import { LinkLost, Replaced } from './status/connection.tsx';
import { Broken, Pending, UnknownLink } from './status/status-screen.tsx';
import { TableScreen } from './table/table-screen.tsx';
import { TitleScreen } from './title/title-screen.tsx';

function Screen(): JSX.Element {
  const { client, identity, navigation } = useShell();
  const route = navigation.route.value;
  const game = findGame(gameOf(route));

  if (route.to === 'unknown') return <UnknownLink />;
  if (route.to === 'host') return <LazyConsole route={route} />;
  if (route.to === 'tv') return <LazyTv />;
  if (route.to === 'code') return <CodeLink key={route} code={route.code} />;
  const barred = client.host.barred.value;
  if (barred === 'removed' && !standsAlone(route)) return <Removed />;
  if (game && standsAlone(route) && client.link.value === 'online' && !client.host.offers(game.id))
    return <NotOffered />;
  if (route.to === 'editor') return <LazyEditor testing={route.testing} />;
  if (game && route.to === 'title') return <TitleScreen key={game.id} game={game} />;
  if (game && route.to === 'offline') {
    return <OfflineScreen key={offlineHash(game.id, route.bot)} game={game} bot={route.bot} />;
  }
  if (isRecordsRoute(route)) return <LazyRecords route={route} />;
  if (route.to !== 'watch' && (identity.choosing.value || barred)) return <NameScreen />;
  if (client.link.value === 'connecting') return <Pending what="connecting" />;
  if ('address' in route) return <TableScreen address={route.address} />;
  if (client.name.value === null) return <Pending what="connecting" />;
  if (route.to === 'profile') return <LazyRecords route={route} />;
  return game ? <QueueScreen key={game.id} game={game} /> : <Home />;
}

export function App(): JSX.Element {
  const { client, navigation } = useShell();
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  const route = navigation.route.value;
  const copes = standsAlone(route) || isRecordsRoute(route) || route.to === 'host' || route.to === 'tv';
  const link = copes ? 'unneeded' : client.link.value;
  const reach = link === 'connecting' && brokerAway.value ? 'offline' : link;
  const lost = link !== 'unneeded' && serverFull.value ? 'crowded' : reach;

  if (link === 'replaced') return <Replaced />;
  return (
    <>
      {error ? <Broken /> : <Screen />}
      <RenameNotice />
      {(lost === 'offline' || lost === 'closed' || lost === 'crowded') && <LinkLost how={lost} />}
    </>
  );
}
