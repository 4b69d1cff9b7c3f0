// A seat's shield, and any other drawing that is wanted among text.

import type { JSX } from 'preact';
import type { SeatProps } from 'sala/page';
import type { Drawing } from '#assets/conquista/drawing.ts';
import { type Livery, shield } from '#assets/conquista/heraldry.ts';
import { liveryOf } from './livery.ts';

/** For the inside of an `svg`. */
export function Shapes({ drawing }: { readonly drawing: Drawing }): JSX.Element {
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      {drawing.map((part) =>
        'd' in part ? (
          <path
            d={part.d}
            fill={part.fill ?? 'none'}
            stroke={part.stroke}
            stroke-width={part.width}
            opacity={part.alpha}
          />
        ) : (
          <g transform={`translate(${part.x} ${part.y}) scale(${part.scale})`}>
            <Shapes drawing={part.drawing} />
          </g>
        ),
      )}
    </g>
  );
}

export function Shield({ livery }: { readonly livery: Livery }): JSX.Element {
  return (
    <svg width="1em" height="1em" viewBox="-12.5 -12.3 25 25" aria-hidden="true">
      <Shapes drawing={shield(livery)} />
    </svg>
  );
}

export function SeatMark({ seat, viewer }: SeatProps): JSX.Element {
  return <Shield livery={liveryOf(seat, viewer)} />;
}
