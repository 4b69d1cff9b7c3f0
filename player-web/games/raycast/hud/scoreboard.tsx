// Everyone's standing, for as long as the player asks.

import type { JSX } from 'preact';
import { rankPlayers } from '#common/games/raycast/outcome.ts';
import type { Bout } from '../bout.ts';
import { flagsOf, teamsOf } from '../sides.ts';
import { text as gameText } from '../text.ts';
import { useMoment } from './hooks.ts';
import { PlayerName } from './player-name.tsx';
import { text } from './text.ts';
import './scoreboard.css';

const FIGURES = ['captures', 'kills', 'treasure', 'deaths', 'lives'] as const;

export function Scoreboard({ bout }: { readonly bout: Bout }): JSX.Element {
  const rows = useMoment(bout, ({ state }) => {
    const teams = teamsOf(state).toSorted((a, b) => b.score - a.score);
    // The replays of the first release have no `scores`.
    return rankPlayers(state.scores ?? state.players)
      .map(([{ seat, team, captures, kills, treasure, deaths, lives, status }, place]) => {
        const figures = {
          captures: flagsOf(state).length > 0 ? captures : null,
          kills,
          treasure,
          deaths,
          lives,
        };
        const order = teams.findIndex((one) => one.team === team);
        return { seat, order, place: teams.length > 0 ? null : place, ...figures, out: status === 'out' };
      })
      .sort((a, b) => a.order - b.order);
  });
  const inTeams = bout.visit.table.value.teams > 0;
  const figures = FIGURES.filter((figure) => rows.some((row) => row[figure] !== null));
  return (
    <div class="raycast-scores raycast-plaque" style={{ '--rows': rows.length }}>
      <table class="raycast-niche" aria-label={text().scores}>
        <caption>{inTeams ? gameText().teamsRankedBy : gameText().rankedBy}</caption>
        <thead>
          <tr>
            <td />
            <th scope="col">{text().player}</th>
            {figures.map((figure) => (
              <th key={figure} scope="col">
                {text()[figure]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr
              key={row.seat}
              data-first={row.order !== (rows[at - 1] ?? row).order}
              data-own={row.seat === bout.visit.seat}
              data-out={row.out}
            >
              {/* Among those who left, some may have lost their row to a newcomer. */}
              <td>{row.out && row.lives === null ? '' : row.place}</td>
              <th scope="row">
                <PlayerName bout={bout} seat={row.seat} />
              </th>
              {figures.map((figure) => (
                <td key={figure}>{row[figure]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
