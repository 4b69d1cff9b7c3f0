// The map of the coming round, and what else the table has agreed on.

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Visit } from '#common/client/visit.ts';
import type { PageGame } from '#web/games/contract.ts';
import type { Screens } from '#web/shell/state/games.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';

interface MapPanelProps {
  readonly game: PageGame;
  readonly screens: Screens | undefined;
  readonly visit: Visit;
}

export function MapPanel({ game, screens, visit }: MapPanelProps): JSX.Element {
  const maps = useShell().directory.value?.maps;
  const table = visit.table.value;
  const map = useComputed(() => visit.snapshot.value.map).value;
  const state = useComputed(() => visit.snapshot.value.state).value;
  const name = maps?.find((listing) => listing.game === game.id && listing.id === table.map)?.name;
  const settings: Record<string, unknown> = { ...table.settings };

  return (
    <section class="panel map-panel" aria-label={text().setup.map}>
      <div class="map-frame">
        {screens && (
          <screens.MapPicture
            map={map}
            preview={table.phase === 'waiting' ? state : undefined}
            viewer={visit.seat}
          />
        )}
      </div>
      <dl>
        <div>
          <dt>{text().setup.map}</dt>
          <dd>
            <bdi>{name ?? table.map}</bdi>
          </dd>
        </div>
        {game.text().settings.map(({ name, label, options }) => (
          <div key={name}>
            <dt>{label}</dt>
            <dd>{options.find(({ value }) => value === settings[name])?.label ?? String(settings[name])}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
