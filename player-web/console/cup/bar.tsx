// The cup that is on show, at the top of the host's screen: where it stands, and the next things to do.

import './cup.css';
import { CircleStop, EyeOff, Gavel, ListOrdered, Pause, Play, Rocket } from 'lucide-preact';
import type { JSX } from 'preact';
import trophy from '#assets/shell/trophy.svg';
import type { MatchAddress } from '#common/protocol/topics.ts';
import { outlook, roundName } from '#web/cup/wording.tsx';
import { cupTitle } from '#web/shell/parts/match-title.ts';
import { Tool } from '../parts/tool.tsx';
import { type Question, useConsole } from '../state/context.ts';
import { gameTitle } from '../state/places.ts';
import { hostCupText } from './text.ts';

/** With no `match`, of every round that is being played. */
export function finishQuestion(match?: MatchAddress): Question {
  const { finishTitle, finishText, finish } = hostCupText();
  return { title: finishTitle, text: finishText, verb: finish, action: { type: 'finish', match } };
}

export function CupBar({ onManage }: { onManage(): void }): JSX.Element | null {
  const { overview, act, confirm } = useConsole();
  const { cup } = overview;
  const words = hostCupText();
  if (!cup) return null;
  const over = cup.phase === 'finished';
  const round = cup.rounds.length - 1;
  return (
    <section class="panel cup-bar" aria-label={words.open}>
      <img src={trophy} alt="" />
      <div>
        <h2 class="clipped">
          <bdi>{cupTitle(cup)}</bdi>
        </h2>
        <p>
          {over
            ? words.over
            : `${roundName(cup, round)} · ${gameTitle(cup.rounds[round]?.game ?? '')} · ${outlook(cup, cup)}`}
        </p>
      </div>
      {over ? (
        <Tool icon={EyeOff} label={words.hide} onClick={() => act({ type: 'hide_cup' })} />
      ) : (
        <>
          <Tool
            icon={Rocket}
            label={words.next}
            look={cup.phase === 'waiting' ? 'primary' : undefined}
            resting={cup.phase !== 'waiting'}
            onClick={() => act({ type: 'next_round' })}
          />
          <Tool
            icon={cup.paused ? Play : Pause}
            label={cup.paused ? words.resume : words.pause}
            onClick={() => act({ type: cup.paused ? 'resume' : 'pause' })}
          />
          <Tool
            icon={Gavel}
            label={words.finishAll}
            resting={cup.phase !== 'playing'}
            onClick={() => confirm(finishQuestion())}
          />
          <Tool
            icon={CircleStop}
            label={words.end}
            look="danger"
            onClick={() =>
              confirm({
                title: words.endTitle,
                text: words.endText,
                verb: words.end,
                action: { type: 'end_cup' },
              })
            }
          />
        </>
      )}
      <Tool icon={ListOrdered} label={words.manage} onClick={onManage} />
    </section>
  );
}
