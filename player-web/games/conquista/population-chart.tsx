// The story of a round: each side's population from the first tick to the last.

import type { JSX } from 'preact';
import { type ResultProps, teamName } from 'sala/page';
import { shield } from '#assets/conquista/heraldry.ts';
import type { ConquistaStanding } from '#common/games/conquista/view.ts';
import { liveriesFor } from './livery.ts';
import { Shapes } from './seat-mark.tsx';
import { text } from './text.ts';
import './population-chart.css';

const PLOT = { left: 38, right: 504, top: 14, bottom: 200 };

/** The least round number that is no lower, and whose half is whole. */
function ceiling(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 10)));
  return unit * ([1, 1.2, 1.6, 2, 3, 4, 5, 6, 8].find((step) => step * unit >= value) ?? 10);
}

interface Line {
  /** Whose livery it has. */
  readonly seat: number;
  readonly name: string;
  readonly own: boolean;
  readonly history: readonly number[];
}

/** A team has one, for all of its troops. */
function linesOf({ ranking }: ResultProps['result'], viewer: number | null): Line[] {
  const sides = new Map<number, Line>();
  for (const { seat, team, name, history } of ranking) {
    const side = sides.get(team ?? seat);
    sides.set(team ?? seat, {
      seat,
      name: team === undefined ? name : teamName(team),
      own: seat === viewer || side?.own === true,
      history: (history as ConquistaStanding['history']).map(
        (troops, at) => troops + (side?.history[at] ?? 0),
      ),
    });
  }
  return [...sides.values()];
}

export function PopulationChart({ result, viewer }: ResultProps): JSX.Element {
  const { title, start, end } = text().chart;
  const liveries = liveriesFor(viewer, result.ranking);
  // The winner is drawn last, on top.
  const lines = linesOf(result, viewer).reverse();
  const top = ceiling(Math.max(...lines.flatMap(({ history }) => history)));
  const yOf = (population: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * population) / top;
  const xOf = (index: number, count: number): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * index) / (count - 1);

  return (
    <figure class="conquista-chart">
      <figcaption>{title}</figcaption>
      <svg viewBox="0 0 520 224" role="img" aria-label={title}>
        {[0, top / 2, top].map((level) => (
          <g key={level}>
            <line x1={PLOT.left} x2={PLOT.right} y1={yOf(level)} y2={yOf(level)} />
            <text x={PLOT.left - 7} y={yOf(level) + 4} text-anchor="end">
              {level}
            </text>
          </g>
        ))}
        <text x={PLOT.left} y={PLOT.bottom + 20}>
          {start}
        </text>
        <text x={PLOT.right} y={PLOT.bottom + 20} text-anchor="end">
          {end}
        </text>
        {lines.map(({ seat, own, history }) => {
          const { main, light } = liveries(seat);
          const points = history
            .map((value, index) => `${xOf(index, history.length)},${yOf(value)}`)
            .join(' ');
          return (
            <g key={seat}>
              <polygon
                points={`${PLOT.left},${PLOT.bottom} ${points} ${PLOT.right},${PLOT.bottom}`}
                fill={main}
              />
              <polyline points={points} stroke={light} stroke-width={own ? 3 : 1.8} />
            </g>
          );
        })}
        {lines.map(({ seat, name, history }) => {
          // At a line's peak, since the ends of the fallen all lie together at zero.
          const peak = Math.max(...history);
          const x = xOf(history.lastIndexOf(peak), history.length);
          return (
            <g key={seat} transform={`translate(${x} ${yOf(peak)}) scale(0.9)`}>
              <title>{name}</title>
              <Shapes drawing={shield(liveries(seat))} />
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
