// Noodle Run's actions, once for each of two players. Someone who plays alone has both sets.

import { type ActionSpec, defineScheme } from 'sala/page';
import { controlText } from './text.ts';

export type Move = 'left' | 'right' | 'jump' | 'attack';
export type Player = 0 | 1;
export type Action = `${Move}${Player}`;

const PAD: Readonly<Record<Move, ActionSpec['pad']>> = {
  left: ['Left left', 'Pad left'],
  right: ['Left right', 'Pad right'],
  jump: ['A', 'Pad up'],
  attack: ['X', 'B', 'RT'],
};

const ACTIONS: Readonly<Record<Action, ActionSpec>> = {
  left0: { keys: ['KeyA'], pad: PAD.left, player: 0 },
  right0: { keys: ['KeyD'], pad: PAD.right, player: 0 },
  jump0: { keys: ['KeyW'], pad: PAD.jump, player: 0 },
  attack0: { keys: ['KeyE'], pad: PAD.attack, player: 0 },
  left1: { keys: ['ArrowLeft'], pad: PAD.left, player: 1 },
  right1: { keys: ['ArrowRight'], pad: PAD.right, player: 1 },
  jump1: { keys: ['ArrowUp'], pad: PAD.jump, player: 1 },
  attack1: { keys: ['Enter', 'NumpadEnter'], pad: PAD.attack, player: 1 },
};

export const scheme = defineScheme('noodle', ACTIONS, controlText);
