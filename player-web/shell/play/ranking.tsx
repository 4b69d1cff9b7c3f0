// A result's standings, with the game's own figures.

import { DoorOpen, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { hasWon, type RankingLine, type Result, type TeamStanding } from '#common/protocol/view.ts';
import type { GameText, PageGame } from '#web/games/contract.ts';
import { teamColours } from '#web/hud/team-mark.tsx';
import type { Screens } from '#web/shell/state/games.ts';
import { language } from '#web/text/catalogue.ts';
import { text } from '#web/text/shell.ts';
import { teamName, teamText } from '#web/text/teams.ts';
import { PlayerMark } from '../parts/player-mark.tsx';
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

type Figures = GameText['figures'];

function Line({
  screens,
  result,
  viewer,
  line,
  figures,
}: RankingProps & { readonly line: RankingLine; readonly figures: Figures }): JSX.Element {
  const { marks } = text().result;
  return (
    <tr
      data-own={line.seat === viewer && !line.left}
      data-winner={hasWon(result, line)}
      data-left={line.left}
    >
      <td>{line.team === undefined && line.place}</td>
      <th scope="row">
        <div>
          <PlayerMark screens={screens} player={line} viewer={line.left ? null : viewer} />
          <bdi class="clipped" title={line.name}>
            {shownName(line)}
          </bdi>
          {line.left && <DoorOpen class="ranking-mark" role="img" aria-label={marks.left} />}
          {line.away && <WifiOff class="ranking-mark" role="img" aria-label={marks.away} />}
        </div>
      </th>
      {figures.map(({ name, label }) => (
        <td key={name} data-label={label}>
          {figureText(line[name])}
        </td>
      ))}
    </tr>
  );
}

function TeamHead({
  standing,
  columns,
}: {
  readonly standing: TeamStanding;
  readonly columns: number;
}): JSX.Element {
  const { team, place, score } = standing;
  return (
    <tr class="ranking-team" style={teamColours(team)}>
      <td>{place}</td>
      <th scope="rowgroup" colSpan={columns}>
        <div>
          <span>{teamName(team)}</span>
          <b>{figureText(score)}</b>
        </div>
      </th>
    </tr>
  );
}

export function Ranking(props: RankingProps): JSX.Element {
  const { ranking, teams = [] } = props.result;
  const words = props.game.text();
  const rankedBy = teams.length > 0 ? words.teamsRankedBy : words.rankedBy;
  const figures = words.figures.filter(
    ({ name, optional }) => !optional || ranking.some((line) => line[name]),
  );
  const rows = (lines: readonly RankingLine[]): JSX.Element[] =>
    lines.map((line, index) => <Line key={index} {...props} line={line} figures={figures} />);
  const others = ranking.filter(({ team, place }) => team === undefined || place > teams.length);
  return (
    <table class="ranking" data-wide={figures.length > 1} data-teams={teams.length > 0}>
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
      {teams.map((standing) => (
        <tbody key={standing.team}>
          <TeamHead standing={standing} columns={1 + figures.length} />
          {rows(ranking.filter((line) => line.team === standing.team && !others.includes(line)))}
        </tbody>
      ))}
      {others.length > 0 && (
        <tbody>
          {teams.length > 0 && (
            <tr class="ranking-team">
              <td>{teams.length + 1}</td>
              <th scope="rowgroup" colSpan={1 + figures.length}>
                <div>{teamText().deserters}</div>
              </th>
            </tr>
          )}
          {rows(others)}
        </tbody>
      )}
    </table>
  );
}
