// Beside a replay of a round in lock-step: what each program noted in the turn that is showing, and what it was refused.

import './notes-panel.css';
import type { JSX } from 'preact';
import type { Playback } from '#common/client/playback.ts';
import type { ReplayHeader } from '#common/replay/file.ts';
import { PlayerMark } from '../parts/player-mark.tsx';
import { text } from '../records/text.ts';
import type { Screens } from '../state/games.ts';

interface NotesProps {
  readonly playback: Playback;
  readonly header: ReplayHeader;
  readonly screens: Screens;
}

export function NotesPanel({
  playback,
  header: { turns, ticksPerTurn = 1, players },
  screens,
}: NotesProps): JSX.Element | null {
  const words = text().replay.notes;
  if (!turns) return null;
  const tick = playback.tick.value;
  const eyes = playback.eyes.value;
  const programs = players.filter(({ bot, seat }) => !bot && (eyes ?? seat) === seat);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus
    <section class="replay-notes" aria-label={words.title} tabIndex={0}>
      <h2 class="caption">{words.moment(Math.floor(tick / ticksPerTurn), tick)}</h2>
      {programs.map((player) => {
        const turn = playback.turns.value.find(({ seat }) => seat === player.seat);
        return (
          <article key={player.seat}>
            <h3>
              <PlayerMark screens={screens} player={player} viewer={null} />{' '}
              <bdi class="clipped">{player.name}</bdi>
            </h3>
            {turn?.late && <p class="problem">{words.late}</p>}
            {turn?.text && <p dir="auto">{turn.text}</p>}
            {turn?.marks?.map(({ x, y, text: label }, at) => (
              <p key={at} class="hint">
                ({Math.round(x)}, {Math.round(y)}) <bdi>{label}</bdi>
              </p>
            ))}
            {turn?.refused?.map((refusal, at) => (
              <p key={at} class="problem">
                {words.refused} {refusal}
              </p>
            ))}
          </article>
        );
      })}
    </section>
  );
}
