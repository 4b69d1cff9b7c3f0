// Binds the keyboard and the mouse to a round: to steering for a player, and to the camera for a watcher.

import { computed, effect } from '@preact/signals';
import { WEAPON_NAMES, type WeaponName } from '#common/games/raycast/tuning.ts';
import { type ActionListener, type Bindings, bindKeys } from '#web/input/keyboard.ts';
import { captureMouse } from '#web/input/pointer-lock.ts';
import type { Bout } from '../bout.ts';
import { degreesPerCount } from './sensitivity.ts';
import type { Move } from './steering.ts';

const MOVE_KEYS: Bindings<Move> = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'Comma'],
  right: ['KeyD', 'Period'],
  turnLeft: ['ArrowLeft'],
  turnRight: ['ArrowRight'],
  fire: ['Space', 'ShiftRight', 'Numpad0'],
  use: ['KeyE'],
};
const WEAPON_KEYS = Object.fromEntries(
  WEAPON_NAMES.map((name, index): [string, readonly string[]] => [name, [`Digit${index + 1}`]]),
) as Bindings<WeaponName>;
const WATCH_KEYS = { previous: ['ArrowLeft', 'KeyA'], next: ['ArrowRight', 'KeyD'], overhead: ['M'] };
const MOUSE_MOVES = { left: 'fire', right: 'use' } as const;

type Stop = () => void;

function together(...stops: Stop[]): Stop {
  return () => {
    for (const stop of stops) stop();
  };
}

/** Tab and Enter also work the page's buttons, and Escape hands them back to it. */
function bindUntilEscape<A extends string>(bout: Bout, keys: Bindings<A>, listener: ActionListener<A>): Stop {
  const escaped = computed(() => bout.grip.value === 'escaped');
  return effect(() => (escaped.value ? undefined : bindKeys(keys, listener).stop));
}

function bindPlayer(field: HTMLElement, bout: Bout): Stop {
  const { steering, grip } = bout;
  function press(move: Move): void {
    if (grip.peek() !== 'mouse') grip.value = 'keys';
    steering.press(move);
  }
  const moves: ActionListener<Move> = {
    pressed: press,
    resumed: press,
    released: (move) => steering.release(move),
  };
  return together(
    bindKeys(MOVE_KEYS, moves).stop,
    bindKeys(WEAPON_KEYS, { pressed: (weapon) => steering.choose(weapon) }).stop,
    bindUntilEscape<'use'>(bout, { use: ['Enter'] }, moves),
    captureMouse(field, {
      locked(locked): void {
        grip.value = locked ? 'mouse' : 'escaped';
      },
      moved: (across) => steering.turn(-across * degreesPerCount(bout.sensitivity.peek())),
      pressed: (button) => steering.press(MOUSE_MOVES[button]),
      released: (button) => steering.release(MOUSE_MOVES[button]),
      wheeled(step): void {
        const { subject } = bout.moment.peek();
        if (subject) steering.cycle(subject, step);
      },
    }),
  );
}

function bindWatcher({ director, grip }: Bout): Stop {
  return bindKeys(WATCH_KEYS, {
    pressed(action): void {
      grip.value = 'keys';
      if (action === 'overhead') director.toggleOverhead();
      else director.step(action === 'next' ? 1 : -1);
    },
  }).stop;
}

function bindEveryone(bout: Bout): Stop {
  const showScores = (shown: boolean) => (): void => {
    bout.scoresShown.value = shown;
  };
  const letGo = (): void => {
    bout.grip.value = 'escaped';
  };
  return together(
    bindUntilEscape(bout, { scores: ['Tab'] }, { pressed: showScores(true), released: showScores(false) }),
    bindKeys({ escape: ['Escape'] }, { pressed: letGo }).stop,
  );
}

/** Once the round is over the keys and the mouse are the result's. Returns the way to stop. */
export function bindDevices(field: HTMLElement, bout: Bout): Stop {
  return effect(() => {
    if (bout.over.value) return undefined;
    return together(bindEveryone(bout), bout.watching.value ? bindWatcher(bout) : bindPlayer(field, bout));
  });
}
