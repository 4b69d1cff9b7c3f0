// The maps that players have published, each with its picture, to be looked over and taken down.

import './maps.css';
import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { PublishedMap } from '#common/protocol/api.ts';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { MapThumbnail, useMapListing } from '#web/shell/setup/map-list.tsx';
import { findGame } from '#web/shell/state/games.ts';
import { Tool } from '../parts/tool.tsx';
import { useConsole } from '../state/context.ts';
import { gameTitle } from '../state/places.ts';
import { useSteadyRows } from '../state/steady-rows.ts';
import { text } from '../text.ts';

function MapItem({ map, gone }: { readonly map: PublishedMap; readonly gone: boolean }): JSX.Element {
  const { confirm } = useConsole();
  const listing = useMapListing(map.game, map.id);
  const game = findGame(map.game);
  const { maps } = text();

  function remove(): void {
    confirm({
      title: maps.deleteTitle,
      text: maps.deleteText(<bdi>{map.name}</bdi>),
      verb: maps.delete,
      action: { type: 'delete_map', game: map.game, id: map.id },
    });
  }

  return (
    <li data-gone={gone}>
      {game && listing && !gone ? <MapThumbnail game={game} map={listing} /> : <div class="map-frame" />}
      <div>
        <bdi class="clipped">{map.name}</bdi>
        <span class="hint">{gameTitle(map.game)}</span>
      </div>
      <Tool icon={Trash2} label={maps.deleteMap(map.name)} look="quiet" resting={gone} onClick={remove} />
    </li>
  );
}

export function MapsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { rows, holding } = useSteadyRows(useConsole().overview.maps, ({ game, id }) => `${game}/${id}`);
  const { title, empty } = text().maps;
  return (
    <Dialog title={title} onClose={onClose}>
      <ul class="board-maps" {...holding}>
        {rows.map(({ id, item, gone }) => (
          <MapItem key={id} map={item} gone={gone} />
        ))}
      </ul>
      {rows.length === 0 && <p class="board-empty">{empty}</p>}
    </Dialog>
  );
}
