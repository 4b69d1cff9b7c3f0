// Every match on the server, those with a free seat first.

import './match-list.css';
import { Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MatchListing } from '#common/protocol/view.ts';
import { matchTitle } from '#web/shell/parts/match-title.ts';
import { useMapListing } from '#web/shell/setup/map-list.tsx';
import { findGame } from '#web/shell/state/games.ts';
import { seatHash, watchHash } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';

function MatchRow({ listing }: { readonly listing: MatchListing }): JSX.Element | null {
  const map = useMapListing(listing.game, listing.map);
  const offered = useShell().client.host.offers(listing.game);
  const game = findGame(listing.game);
  if (!game) return null;
  const { home, phases, watch } = text();

  return (
    <li class="match-row">
      <img src={game.keyArt} alt="" />
      <div class="match-row-name">
        <strong class="clipped">{matchTitle(listing)}</strong>
        <span class="hint clipped">
          {game.text().title} · <bdi>{map?.name ?? listing.map}</bdi>
        </span>
      </div>
      <div class="match-row-seats">
        <span class="pips" aria-hidden="true">
          {Array.from({ length: listing.seats }, (_, seat) => (
            <i key={seat} data-taken={seat < listing.players} />
          ))}
        </span>
        <span class="hint">{home.seatsTaken(listing.players, listing.seats)}</span>
      </div>
      <span class="tag" data-phase={listing.phase}>
        {listing.paused ? text().paused : phases[listing.phase]}
      </span>
      <div class="match-row-actions">
        {listing.open && offered && (
          <a class="button small primary" href={seatHash(listing)}>
            {home.join}
          </a>
        )}
        <a class="button small" href={watchHash(listing)}>
          <Eye />
          {watch}
        </a>
      </div>
    </li>
  );
}

export function MatchList(): JSX.Element {
  const { matches: all, host } = useShell().client;
  const listings = all.value
    .filter(({ game, players }) => players > 0 || host.offers(game))
    .toSorted((a, b) => Number(b.open) - Number(a.open));
  const { matches } = text().home;
  return (
    <section class="panel match-list" aria-label={matches}>
      <h2 class="caption">
        {matches} <span class="count">{listings.length}</span>
      </h2>
      <ul>
        {listings.map((listing) => (
          <MatchRow key={seatHash(listing)} listing={listing} />
        ))}
      </ul>
    </section>
  );
}
