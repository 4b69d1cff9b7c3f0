// Chooses the screen from the route, the name and the state of the connection.

import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { EditorDoor } from './editor-door.tsx';
import { NameScreen } from './entry/name-screen.tsx';
import { Home } from './home/home.tsx';
import { OfflineScreen } from './offline/offline-screen.tsx';
import { QueueScreen } from './queue/queue-screen.tsx';
import { RecordsDoor } from './records/door.tsx';
import { findGame } from './state/games.ts';
import { isRecordsRoute } from './state/records-route.ts';
import { gameOf, offlineHash, standsAlone } from './state/route.ts';
import { useShell } from './state/shell.ts';
import { LinkLost, Replaced } from './status/connection.tsx';
import { Broken, Pending, UnknownLink } from './status/status-screen.tsx';
import { TableScreen } from './table/table-screen.tsx';
import { TitleScreen } from './title/title-screen.tsx';

function Screen(): JSX.Element {
  const { client, identity, navigation } = useShell();
  const route = navigation.route.value;
  const game = findGame(gameOf(route));

  if (route.to === 'unknown') return <UnknownLink />;
  if (route.to === 'editor') return <EditorDoor testing={route.testing} />;
  if (game && route.to === 'title') return <TitleScreen key={game.id} game={game} />;
  if (game && route.to === 'offline') {
    return <OfflineScreen key={offlineHash(game.id, route.bot)} game={game} bot={route.bot} />;
  }
  if (isRecordsRoute(route)) return <RecordsDoor route={route} />;
  if (route.to !== 'watch' && identity.choosing.value) return <NameScreen />;
  if (client.link.value === 'connecting') return <Pending what="connecting" />;
  if ('address' in route) return <TableScreen address={route.address} />;
  if (client.name.value === null) return <Pending what="connecting" />;
  return game ? <QueueScreen key={game.id} game={game} /> : <Home />;
}

export function App(): JSX.Element {
  const { client, navigation } = useShell();
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  const route = navigation.route.value;
  const link = standsAlone(route) || isRecordsRoute(route) ? 'unneeded' : client.link.value;

  if (link === 'replaced') return <Replaced />;
  return (
    <>
      {error ? <Broken /> : <Screen />}
      {(link === 'offline' || link === 'closed') && <LinkLost how={link} />}
    </>
  );
}
