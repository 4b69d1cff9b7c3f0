// The large pads of a touch screen: one thumb runs, and the other jumps and attacks.

import './pads.css';
import { ChevronLeft, ChevronRight, ChevronsUp, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { type Actions, type Face, TouchButton, TouchRocker } from 'sala/page';
import type { Action, Move, Player } from '../controls/scheme.ts';
import { controlText } from '../controls/text.ts';
import { text } from './text.ts';

interface PadsProps {
  readonly actions: Actions<Action>;
  readonly player: Player;
  /** Which ninja's colour the arrows have. */
  readonly side: number;
}

export function Pads({ actions, player, side }: PadsProps): JSX.Element {
  function face(move: Move, icon: JSX.Element, caption?: string): Face<Action> {
    const action = `${move}${player}` as const;
    return { action, label: controlText().actions[action], children: [icon, caption] };
  }
  return (
    <div class="noodle-pads" data-side={side}>
      <TouchRocker
        actions={actions}
        left={face('left', <ChevronLeft />)}
        right={face('right', <ChevronRight />)}
      />
      <TouchButton actions={actions} {...face('attack', <Swords />, text().attack)} />
      <TouchButton actions={actions} {...face('jump', <ChevronsUp />, text().jumpKey)} />
    </div>
  );
}
