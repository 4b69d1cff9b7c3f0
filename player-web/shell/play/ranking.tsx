// A result's standings, with the game's own figures.

import { DoorOpen, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { hasWon, type Result } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import type { Screens } from '#web/shell/state/games.ts';
import { language } from '#web/text/catalogue.ts';
import { text } from '#web/text/shell.ts';
import { shownName } from '../parts/shown-name.ts';

interface RankingProps {
  readonly game: PageGame;
  readonly screens: Screens | undefined;
  readonly result: Result;
  readonly viewer: number | null;
}

function figureText(figure: unknown): string {
  return typeof figure === 'number' ? figure.toLocaleString(language.value) : String(figure ?? '');
}

export function Ranking({ game, screens, result, viewer }: RankingProps): JSX.Element {
  const { figures, rankedBy } = game.text();
  const { marks } = text().result;
  return (
    <table class="ranking" data-wide={figures.length > 1}>
      {rankedBy && <caption>{rankedBy}</caption>}
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{text().result.place}</span>
          </th>
          <th scope="col">{text().result.player}</th>
          {figures.map(({ name, label }) => (
            <th key={name} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {result.ranking.map((standing, index) => (
          <tr
            key={index}
            data-own={standing.seat === viewer && !standing.left}
            data-winner={hasWon(result, standing)}
            data-left={standing.left}
          >
            <td>{standing.place}</td>
            <th scope="row">
              <div>
                {screens && <screens.SeatMark seat={standing.seat} viewer={standing.left ? null : viewer} />}
                <bdi class="clipped" title={standing.name}>
                  {shownName(standing)}
                </bdi>
                {standing.left && <DoorOpen class="ranking-mark" role="img" aria-label={marks.left} />}
                {standing.away && <WifiOff class="ranking-mark" role="img" aria-label={marks.away} />}
              </div>
            </th>
            {figures.map(({ name, label }) => (
              <td key={name} data-label={label}>
                {figureText(standing[name])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
