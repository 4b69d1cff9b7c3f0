// The vote on the next map, between two rounds at a table.

import './map-vote.css';
import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Visit } from '#common/client/visit.ts';
import { modeOf, suits } from '#common/protocol/modes.ts';
import type { PageGame } from '#web/games/contract.ts';
import { MapThumbnail } from '#web/shell/setup/map-list.tsx';
import { useShell } from '#web/shell/state/shell.ts';
import { teamText } from '#web/text/teams.ts';

/** Beside the table's own, and any that has a vote. */
const OFFERED = 12;

export function MapVote({
  game,
  visit,
}: {
  readonly game: PageGame;
  readonly visit: Visit;
}): JSX.Element | null {
  const directory = useShell().directory.value;
  const { voting, players, teams, settings, map: next } = visit.table.value;
  const mode = modeOf(directory?.games.find(({ id }) => id === game.id) ?? {}, settings);
  const votesFor = (map: string): number => players.filter(({ vote }) => vote === map).length;
  const own = players.find(({ seat }) => seat === visit.seat)?.vote;
  const maps = (directory?.maps ?? [])
    .filter((map) => map.game === game.id && map.seats >= Math.max(players.length, teams) && suits(map, mode))
    .filter(({ id }, at) => at < OFFERED || id === next || votesFor(id) > 0);
  const words = teamText();
  if (!voting || maps.length < 2) return null;
  return (
    <section class="map-vote" aria-label={words.vote}>
      <h2 class="caption">{words.vote}</h2>
      <ul>
        {maps.map((map) => (
          <li key={map.id}>
            <button
              type="button"
              aria-pressed={map.id === own}
              data-next={map.id === next}
              disabled={visit.seat === null}
              onClick={() => visit.send({ type: 'vote', map: map.id })}
            >
              <MapThumbnail game={game} map={map} />
              <bdi class="clipped">{map.name}</bdi>
              <small>
                {map.id === own && <Check />}
                {[map.id === next && words.next, votesFor(map.id) > 0 && words.votes(votesFor(map.id))]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
