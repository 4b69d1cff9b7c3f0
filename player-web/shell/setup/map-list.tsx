// What a list of the server's maps needs, to stay fresh and light however many players have published.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { MapListing } from '#common/protocol/api.ts';
import type { PageGame } from '#web/games/contract.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';
import { MapSample } from './map-sample.tsx';

const REFRESH_MS = 3000;
/** What is only scrolled past is not painted. */
const DWELL_MS = 150;

/** Keeps the directory's maps up to date for as long as a list of them is showing. */
export function useFreshMaps(): void {
  const { refreshDirectory } = useShell();
  useEffect(() => {
    void refreshDirectory();
    const timer = setInterval(() => document.hidden || void refreshDirectory(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [refreshDirectory]);
}

/** A map that the directory does not know may have been published since it was read. */
export function useMapListing(game: string, id: string): MapListing | undefined {
  const { directory, refreshDirectory } = useShell();
  const maps = directory.value?.maps;
  const listing = maps?.find((map) => map.game === game && map.id === id);
  const missing = maps !== undefined && listing === undefined;
  useEffect(() => {
    if (missing) void refreshDirectory();
  }, [missing, id, refreshDirectory]);
  return listing;
}

/** Whatever the case and the accents. */
export function matchingMaps(maps: readonly MapListing[], query: string): MapListing[] {
  const plain = (words: string): string => words.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return maps.filter(({ name }) => plain(name).includes(plain(query.trim())));
}

interface MapSearchProps {
  readonly query: string;
  readonly found: number;
  onChange(query: string): void;
}

export function MapSearch({ query, found, onChange }: MapSearchProps): JSX.Element {
  const { findMap, noSuchMap } = text().setup;
  return (
    <div>
      <input
        class="field"
        type="search"
        aria-label={findMap}
        placeholder={findMap}
        value={query}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      {found === 0 && (
        <p class="hint" role="status">
          {noSuchMap}
        </p>
      )}
    </div>
  );
}

/** It is fetched and painted only once it is in sight. */
export function MapThumbnail({
  game,
  map,
}: {
  readonly game: PageGame;
  readonly map: MapListing;
}): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState(false);

  useEffect(() => {
    if (seen || !frame.current) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      if (entries.at(-1)?.isIntersecting) timer = setTimeout(() => setSeen(true), DWELL_MS);
    });
    observer.observe(frame.current);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [seen]);

  return (
    <div ref={frame} class="map-frame" aria-hidden="true">
      {seen && <MapSample game={game} map={map} players={2} />}
    </div>
  );
}
