// One game's rating: where it stands, and the line that it has taken.

import type { JSX } from 'preact';
import type { GameRating } from '#common/protocol/api.ts';
import type { PageGame } from '#web/games/contract.ts';
import { language } from '#web/text/catalogue.ts';
import { text } from './text.ts';

const [WIDTH, HEIGHT, MARGIN] = [300, 90, 6];
const FIRST_RATING = 1000;

export function RatingChart({
  game,
  standing,
}: {
  readonly game: PageGame;
  readonly standing?: GameRating;
}): JSX.Element {
  const { profile } = text();
  const { title } = game.text();
  if (!standing) {
    return (
      <section class="panel rating" aria-label={title} data-empty>
        <img src={game.keyArt} alt="" />
        <h3>{title}</h3>
        <p class="hint">{profile.unrated}</p>
      </section>
    );
  }
  const { rating, place, matches, wins, history } = standing;
  // A history that reaches back to the first round begins where everyone does.
  const points = [...(history.length === matches ? [FIRST_RATING] : []), ...history.map((one) => one.rating)];
  const values = points.length > 1 ? points : [rating, rating];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const line = values.map((value, index) => [
    MARGIN + (index * (WIDTH - 2 * MARGIN)) / (values.length - 1),
    MARGIN + (HEIGHT - 2 * MARGIN) * (high === low ? 0.5 : (high - value) / (high - low)),
  ]);
  const [x, y] = line.at(-1) ?? [];
  const since = new Date(history[0]?.at ?? Date.now()).toLocaleDateString(language.value, {
    dateStyle: 'medium',
  });
  return (
    <section class="panel rating" aria-label={title}>
      <img src={game.keyArt} alt="" />
      <h3>{title}</h3>
      <strong>{rating.toLocaleString(language.value)}</strong>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={profile.range(low, high, since)}>
        <polygon points={`${MARGIN},${HEIGHT} ${line.join(' ')} ${x},${HEIGHT}`} />
        <polyline points={line.join(' ')} />
        <circle cx={x} cy={y} r="4" />
      </svg>
      <p class="hint">{profile.range(low, high, since)}</p>
      <p>{profile.record(place, matches, wins)}</p>
    </section>
  );
}
