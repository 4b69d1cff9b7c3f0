// Everyone's standing, for as long as the player asks.

import type { JSX } from 'preact';
import { rankPlayers } from '#common/games/raycast/outcome.ts';
import type { Bout } from '../bout.ts';
import { text as gameText } from '../text.ts';
import { useMoment } from './hooks.ts';
import { PlayerName } from './player-name.tsx';
import { text } from './text.ts';
import './scoreboard.css';

const FIGURES = ['kills', 'treasure', 'deaths', 'lives'] as const;

export function Scoreboard({ bout }: { readonly bout: Bout }): JSX.Element {
  const rows = useMoment(bout, ({ state }) =>
    // The replays of the first release have no `scores`.
    rankPlayers(state.scores ?? state.players).map(
      ([{ seat, kills, treasure, deaths, lives, status }, place]) => {
        return { seat, place, kills, treasure, deaths, lives, out: status === 'out' };
      },
    ),
  );
  const figures = FIGURES.filter((figure) => rows.some((row) => row[figure] !== null));
  return (
    <div class="raycast-scores raycast-plaque" style={{ '--rows': rows.length }}>
      <table class="raycast-niche" aria-label={text().scores}>
        <caption>{gameText().rankedBy}</caption>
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
          {rows.map((row) => (
            <tr key={row.seat} data-own={row.seat === bout.visit.seat} data-out={row.out}>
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
