// A cup on the big screen: how it stands, who plays next, and at last its podium.

import { CupTables } from '../cup/tables.tsx';
import { cardOf } from './cup-slides.tsx';
import './cup-show.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sounds } from '#assets/shell/sounds.ts';
import trophy from '#assets/shell/trophy.svg';
import type { CupStatus, CupView } from '#common/protocol/cups.ts';
import { speaker } from '#web/audio/speaker.ts';
import { cupTitle } from '#web/shell/parts/match-title.ts';
import { findGame } from '#web/shell/state/games.ts';
import { Podium } from '../cup/podium.tsx';
import { CupStandings } from '../cup/standings.tsx';
import { cupText } from '../cup/text.ts';
import { outlook, roundName } from '../cup/wording.tsx';
import { bracketSlides, drawSlides, type Slide, standingsSlides } from './cup-slides.tsx';

const SLIDE_SECONDS = 6;
const PODIUM_SECONDS = 20;
/** Beside a live table. */
const LEADERS = 13;
const SIDEBAR_EMS = 24;

interface CupProps {
  readonly cup: CupView;
  readonly status: CupStatus | null;
}

/** Which of the slides has its turn. The last seconds before a round are the draw's. */
function slideFor({ cup, status }: CupProps, seconds: number): Slide | undefined {
  const progress = cup.format === 'knockout' ? bracketSlides(cup) : standingsSlides(cup);
  const inTurn = (slides: readonly Slide[], time: number): Slide | undefined =>
    slides[Math.floor(time / SLIDE_SECONDS) % slides.length];
  if (cup.phase === 'finished') {
    if (cup.rounds.length === 0) return inTurn(standingsSlides(cup), seconds);
    const time = (seconds % (PODIUM_SECONDS + SLIDE_SECONDS * progress.length)) - PODIUM_SECONDS;
    return time < 0
      ? { title: cupText().podium, scale: 1.4, body: <Podium cup={cup} /> }
      : inTurn(progress, time);
  }
  const draw = drawSlides(cup);
  const startsIn = status?.startsIn ?? Infinity;
  const share = Math.max(2, Math.min(SLIDE_SECONDS, Math.floor((startsIn + seconds) / draw.length)));
  if (startsIn < share * draw.length && (cup.rounds.length === 1 || seconds >= SLIDE_SECONDS))
    return draw.at(-1 - Math.floor(startsIn / share));
  const untried = cup.rounds.length === 1 && cup.format !== 'knockout';
  return inTurn(cup.phase === 'playing' || untried ? draw : [...progress, ...draw], seconds);
}

/** Give it a new key for each round, and for the podium. */
export function CupShow({ cup, status }: CupProps): JSX.Element {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    if (cup.phase !== 'playing') speaker.play(cup.phase === 'finished' ? sounds.podium : sounds.matched);
    const timer = setInterval(() => setSeconds((before) => before + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const slide = slideFor({ cup, status }, seconds);
  const game = cup.phase === 'finished' ? undefined : findGame(cup.rounds.at(-1)?.game);
  return (
    <>
      <header class="tv-cup-head">
        <img src={trophy} alt="" />
        <div>
          <h1 class="clipped">
            <bdi>{cupTitle(cup)}</bdi>
          </h1>
          <h2>{slide?.title}</h2>
        </div>
        {game && (
          <>
            <p>
              <span>{roundName(cup, cup.rounds.length - 1)}</span>
              <b>{game.text().title}</b>
              <strong role="timer">{outlook(cup, status)}</strong>
            </p>
            <img src={game.keyArt} alt="" />
          </>
        )}
      </header>
      <div
        key={slide?.title}
        class="tv-slide"
        style={{ '--scale': slide?.scale, '--columns': slide?.columns }}
      >
        {slide?.body}
      </div>
    </>
  );
}

export function CupSidebar({ cup, status }: CupProps): JSX.Element {
  const round = cup.rounds.at(-1);
  return (
    <aside class="tv-cup-side">
      <h2 class="clipped">
        <bdi>{cupTitle(cup)}</bdi>
      </h2>
      <p>{roundName(cup, cup.rounds.length - 1)}</p>
      <strong>{outlook(cup, status)}</strong>
      <div>
        {round && (cup.format === 'knockout' || cup.standings.every(({ points }) => points === 0)) ? (
          <CupTables cup={cup} round={round} count={Math.floor(SIDEBAR_EMS / cardOf(round).height)} />
        ) : (
          <CupStandings cup={cup} count={LEADERS} />
        )}
      </div>
    </aside>
  );
}
