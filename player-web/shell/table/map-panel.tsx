// The map of the coming round, and what else the table has agreed on.

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Visit } from '#common/client/visit.ts';
import type { PageGame } from '#web/games/contract.ts';
import { useMapListing } from '#web/shell/setup/map-list.tsx';
import { MapSample } from '#web/shell/setup/map-sample.tsx';
import { settingLabel } from '#web/shell/setup/setting-options.ts';
import type { Screens } from '#web/shell/state/games.ts';
import { text } from '#web/text/shell.ts';
import { offeredSettings } from '../setup/setting-options.ts';
import { MapVote } from './map-vote.tsx';

interface MapPanelProps {
  readonly game: PageGame;
  readonly screens: Screens | undefined;
  readonly visit: Visit;
}

export function MapPanel({ game, screens, visit }: MapPanelProps): JSX.Element {
  const table = visit.table.value;
  const map = useComputed(() => visit.snapshot.value.map).value;
  const state = useComputed(() => visit.snapshot.value.state).value;
  const listing = useMapListing(game.id, table.map);
  const settings: Record<string, unknown> = { ...table.settings };

  return (
    <section class="panel map-panel" aria-label={text().setup.map}>
      <div class="map-frame">
        {/* Until someone is ready again, the snapshot still holds the round that is over. */}
        {table.phase === 'finished'
          ? listing && <MapSample game={game} map={listing} players={table.seats} />
          : screens && <screens.MapPicture map={map} preview={state} viewer={visit.seat} />}
      </div>
      <dl>
        {!game.mapless && (
          <div>
            <dt>{text().setup.map}</dt>
            <dd>
              <bdi>{listing?.name ?? table.map}</bdi>
            </dd>
          </div>
        )}
        {offeredSettings(game, table).map((choice) => (
          <div key={choice.name}>
            <dt>{choice.label}</dt>
            <dd>{settingLabel(choice, settings[choice.name])}</dd>
          </div>
        ))}
      </dl>
      <MapVote game={game} visit={visit} />
    </section>
  );
}
