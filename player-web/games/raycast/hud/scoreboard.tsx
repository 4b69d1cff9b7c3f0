// Everyone's standing, for as long as the player asks.

import type { JSX } from 'preact';
import type { Bout } from '../bout.ts';
import { useMoment } from './hooks.ts';
import { PlayerName } from './player-name.tsx';
import { text } from './text.ts';
import './scoreboard.css';

const FIGURES = ['kills', 'deaths', 'treasure', 'lives'] as const;

export function Scoreboard({ bout }: { readonly bout: Bout }): JSX.Element {
  const rows = useMoment(bout, ({ state }) =>
    state.players
      .map(({ seat, kills, deaths, treasure, lives, status }) => {
        return { seat, kills, deaths, treasure, lives, out: status === 'out' };
      })
      .sort((a, b) => Number(a.out) - Number(b.out) || b.kills - a.kills || b.treasure - a.treasure),
  );
  const figures = FIGURES.filter((figure) => rows.some((row) => row[figure] !== null));
  return (
    <div class="raycast-scores raycast-plaque" style={{ '--rows': rows.length }}>
      <table class="raycast-niche" aria-label={text().scores}>
        <thead>
          <tr>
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
