// The picture of a map that has not been dealt yet.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MapListing } from '#common/protocol/api.ts';
import type { PageGame } from '#web/games/contract.ts';
import { fetchApi } from '#web/shell/state/directory.ts';
import { useScreens } from '#web/shell/state/games.ts';

interface MapSampleProps {
  readonly game: PageGame;
  readonly map: MapListing;
  readonly players: number;
}

export function MapSample({ game, map, players }: MapSampleProps): JSX.Element | null {
  const screens = useScreens(game);
  const [sample, setSample] = useState<unknown>();
  const query = map.generated ? `?players=${players}` : '';
  const path = `maps/${game.id}/${encodeURIComponent(map.id)}${query}`;

  useEffect(() => {
    let wanted = true;
    // Nothing depends on the picture.
    void fetchApi(path)
      .catch(() => undefined)
      .then((fetched) => wanted && setSample(fetched));
    return () => {
      wanted = false;
    };
  }, [path]);

  return screens && sample !== undefined ? <screens.MapPicture map={sample} viewer={null} /> : null;
}
