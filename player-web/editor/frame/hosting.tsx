// Opens a table on a published map. The editor needs no name, so this is where one may have to be asked.

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { PublishedMap } from '#common/protocol/api.ts';
import { NameScreen } from '#web/shell/entry/name-screen.tsx';
import { useShell } from '#web/shell/state/shell.ts';
import { Pending } from '#web/shell/status/status-screen.tsx';
import { refusalText } from '#web/text/shell.ts';

interface HostingProps {
  readonly map: PublishedMap;
  onRefused(cause: string): void;
}

export function Hosting({ map, onRefused }: HostingProps): JSX.Element {
  const { client, identity, navigation } = useShell();
  const name = client.name.value;

  useEffect(() => {
    if (name === null) return;
    void navigation
      .create(map.game, { map: map.id })
      .then((refusal) => refusal && onRefused(refusalText(refusal)));
  }, [name, map]);

  return name === null && identity.choosing.value ? <NameScreen /> : <Pending what="seating" />;
}
