// The picture of a map that is being considered.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MapListing } from '#common/protocol/api.ts';
import type { PageGame } from '#web/games/contract.ts';
import { fetchApi } from '#web/shell/state/directory.ts';
import { useScreens } from '#web/shell/state/games.ts';
import { text } from '#web/text/shell.ts';

interface MapSampleProps {
  readonly game: PageGame;
  readonly map: MapListing;
  readonly players: number;
}

export function MapSample({ game, map, players }: MapSampleProps): JSX.Element {
  const screens = useScreens(game);
  const [sample, setSample] = useState<unknown>();
  const query = map.generated ? `?players=${players}` : '';
  const path = `maps/${game.id}/${encodeURIComponent(map.id)}${query}`;

  useEffect(() => {
    let wanted = true;
    // The form works without its picture.
    void fetchApi(path)
      .catch(() => undefined)
      .then((fetched) => wanted && setSample(fetched));
    return () => {
      wanted = false;
    };
  }, [path]);

  return (
    <figure class="setup-map">
      <div class="map-frame">
        {screens && sample !== undefined && <screens.MapPicture map={sample} viewer={null} />}
      </div>
      <figcaption class="hint">{map.generated && text().setup.generated}</figcaption>
    </figure>
  );
}
