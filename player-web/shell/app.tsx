// Chooses the screen from the route, the name and the state of the connection.

import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { NameScreen } from './entry/name-screen.tsx';
import { Home } from './home/home.tsx';
import { useShell } from './state/shell.ts';
import { LinkLost, Replaced } from './status/connection.tsx';
import { Broken, Pending, UnknownLink } from './status/status-screen.tsx';
import { TableScreen } from './table/table-screen.tsx';

function Screen(): JSX.Element {
  const { client, identity, navigation } = useShell();
  const route = navigation.route.value;

  if (route.to === 'unknown') return <UnknownLink />;
  if (route.to !== 'watch' && identity.choosing.value) return <NameScreen />;
  if (client.link.value === 'connecting') return <Pending what="connecting" />;
  if ('address' in route) return <TableScreen address={route.address} />;
  return client.name.value === null ? <Pending what="connecting" /> : <Home />;
}

export function App(): JSX.Element {
  const { client } = useShell();
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  const link = client.link.value;

  if (link === 'replaced') return <Replaced />;
  return (
    <>
      {error ? <Broken /> : <Screen />}
      {(link === 'offline' || link === 'closed') && <LinkLost how={link} />}
    </>
  );
}
