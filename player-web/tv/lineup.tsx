// Who sits at a table that has yet to start, over its game's key art.

import { teamColours } from '../hud/team-mark.tsx';
import { PlayerMark } from '../shell/parts/player-mark.tsx';
import './lineup.css';
import { Armchair, Check, Hourglass } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Table } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import type { Screens } from '#web/shell/state/games.ts';
import { text } from '#web/text/shell.ts';
import { tvText } from './text.ts';

interface LineupProps {
  readonly game: PageGame;
  readonly screens: Screens;
  readonly table: Table;
}

export function Lineup({ game, screens, table }: LineupProps): JSX.Element {
  const { seats, ready, notReady } = text().table;
  const free = table.seats - table.players.length;
  return (
    <>
      <img src={game.keyArt} alt="" />
      <ul
        class="tv-lineup"
        aria-label={seats}
        data-teams={table.teams > 0}
        style={{ '--teams': table.teams }}
      >
        {table.players.map((player) => {
          const State = player.ready ? Check : Hourglass;
          const { team } = player;
          return (
            <li
              key={player.seat}
              data-ready={player.ready}
              style={team === null ? undefined : { ...teamColours(team), gridColumn: team + 1 }}
            >
              <PlayerMark screens={screens} player={player} viewer={null} />
              <bdi class="clipped">{player.name}</bdi>
              <State role="img" aria-label={player.ready ? ready : notReady} />
            </li>
          );
        })}
        {free > 0 && (
          <li data-free>
            <Armchair /> {tvText().freeSeats(free)}
          </li>
        )}
      </ul>
    </>
  );
}
