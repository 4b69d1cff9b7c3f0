// A finished cup's first three, who are revealed from the third up.

import './podium.css';
import type { JSX } from 'preact';
import trophy from '#assets/shell/trophy.svg';
import type { CupView } from '#common/protocol/cups.ts';
import { shownName } from '#web/shell/parts/shown-name.ts';
import { cupText } from './text.ts';

const CONFETTI = 40;
/** More than this share a step only when next to nothing was played. */
const NAMES_A_STEP = 4;

export function Podium({ cup }: { readonly cup: CupView }): JSX.Element {
  const { podium, points } = cupText();
  return (
    <section class="podium" aria-label={podium}>
      <ol>
        {[1, 2, 3].map((place) => {
          const lines = cup.standings.filter((line) => line.place === place);
          const [first] = lines;
          const names = lines.slice(0, NAMES_A_STEP).map(shownName);
          return (
            first && (
              <li
                key={place}
                data-place={place}
                style={{
                  '--names': names.length,
                  '--letters': Math.max(...names.map(({ length }) => length)),
                }}
              >
                {place === 1 && <img src={trophy} alt="" />}
                <p>
                  {names.map((name, at) => (
                    <bdi key={at}>{name}</bdi>
                  ))}
                  {lines.length > NAMES_A_STEP && <span>+{lines.length - NAMES_A_STEP}</span>}
                </p>
                <div>
                  <b>{place}</b>
                  {cup.format !== 'knockout' && <span>{points(first.points)}</span>}
                </div>
              </li>
            )
          );
        })}
      </ol>
      {Array.from({ length: CONFETTI }, (_, at) => (
        <i key={at} style={{ '--x': (at * 0.618) % 1, '--y': (at * 0.377) % 1, '--hue': (at * 67) % 360 }} />
      ))}
    </section>
  );
}
