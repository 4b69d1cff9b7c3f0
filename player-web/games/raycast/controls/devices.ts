// Binds the devices to a round: to the actions for a player, and to the camera for a watcher.

import { effect } from '@preact/signals';
import { bindKeys, bindScheme, captureMouse, device } from 'sala/page';
import { WEAPON_NAMES } from '#common/games/raycast/tuning.ts';
import type { Bout } from '../bout.ts';
import { type Action, degreesPerCount, MAP_KEY, scheme } from './scheme.ts';

const WATCH_KEYS = { previous: ['ArrowLeft', 'KeyA'], next: ['ArrowRight', 'KeyD'], overhead: [MAP_KEY] };
const MOUSE_ACTIONS = { left: 'fire', right: 'use' } as const;
/** They also work the page's buttons, and Escape hands them back to it. */
const PAGE_KEYS = ['Tab', 'Enter'];

type Stop = () => void;

function together(...stops: Stop[]): Stop {
  return () => {
    for (const stop of stops) stop();
  };
}

function bindPlayer(field: HTMLElement, { actions, steering, grip, moment }: Bout): Stop {
  function cycle(step: 1 | -1): void {
    const { subject } = moment.peek();
    if (subject) steering.cycle(subject, step);
  }
  function pressed(action: Action): void {
    const weapon = WEAPON_NAMES.find((name) => name === action);
    if (weapon) steering.choose(weapon);
    else if (action === 'nextWeapon') cycle(1);
    else if (action === 'previousWeapon') cycle(-1);
    else if (action !== 'scores' && action !== 'mark' && grip.peek() !== 'mouse') grip.value = 'keys';
  }
  return together(
    actions.onPress(pressed),
    bindScheme(scheme, actions, (code) => grip.peek() === 'escaped' && PAGE_KEYS.includes(code)),
    captureMouse(field, {
      locked(locked): void {
        grip.value = locked ? 'mouse' : 'escaped';
      },
      moved: (across) => steering.turn(-across * degreesPerCount()),
      pressed: (button) => actions.feed(field, MOUSE_ACTIONS[button], 1),
      released: (button) => actions.feed(field, MOUSE_ACTIONS[button], 0),
      wheeled: cycle,
    }),
  );
}

function bindWatcher({ actions, director, grip }: Bout): Stop {
  const { scores, mark } = scheme.keys.value;
  return together(
    bindScheme(scheme, actions, () => grip.peek() === 'escaped', ['scores', 'mark']),
    bindKeys(WATCH_KEYS, {
      spares: (code) => [...scores, ...mark].includes(code),
      pressed(action): void {
        grip.value = 'keys';
        if (action === 'overhead') director.toggleOverhead();
        else director.step(action === 'next' ? 1 : -1);
      },
    }).stop,
  );
}

function bindEveryone(bout: Bout): Stop {
  const { actions, scoresShown, grip } = bout;
  const letGo = (): void => {
    grip.value = 'escaped';
  };
  return together(
    actions.onPress((action) => action === 'mark' && bout.mark()),
    actions.listen((action, amount) => {
      if (action !== 'scores') return;
      // No thumb is free to hold it.
      if (device.peek() !== 'touch') scoresShown.value = amount > 0;
      else if (amount > 0) scoresShown.value = !scoresShown.peek();
    }),
    bindKeys({ escape: ['Escape'] }, { pressed: letGo }).stop,
    () => {
      scoresShown.value = false;
    },
  );
}

/** Once the round is over the devices are the result's. Returns the way to stop. */
export function bindDevices(field: HTMLElement, bout: Bout): Stop {
  return effect(() => {
    if (bout.over.value) return undefined;
    return together(bindEveryone(bout), bout.watching.value ? bindWatcher(bout) : bindPlayer(field, bout));
  });
}
