// On-screen buttons that feed a game's actions for as long as a finger is on them.

import './touch.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Actions } from '../actions.ts';
import { useFinger } from './finger.ts';

export interface Face<Action extends string> {
  readonly action: Action;
  readonly label: string;
  readonly children: ComponentChildren;
}

export function TouchButton<Action extends string>({
  actions,
  action,
  label,
  children,
}: Face<Action> & { readonly actions: Actions<Action> }): JSX.Element {
  const button = useFinger<HTMLButtonElement>((finger, self) => actions.feed(self, action, finger ? 1 : 0));
  return (
    <button ref={button} type="button" class="touch-button" data-action={action} aria-label={label}>
      {children}
    </button>
  );
}

interface RockerProps<Action extends string> {
  readonly actions: Actions<Action>;
  readonly left: Face<Action>;
  readonly right: Face<Action>;
}

/** Two buttons side by side, between which a thumb can slide without lifting. */
export function TouchRocker<Action extends string>({
  actions,
  left,
  right,
}: RockerProps<Action>): JSX.Element {
  const faces = [left, right];
  const rocker = useFinger<HTMLDivElement>((finger, self) => {
    const under = finger && (finger.landed.x + finger.x < 0 ? left : right);
    for (const [index, face] of faces.entries()) {
      actions.feed(self, face.action, face === under ? 1 : 0);
      self.children[index]?.toggleAttribute('data-held', face === under);
    }
  });
  return (
    <div ref={rocker} class="touch-rocker">
      {faces.map(({ action, label, children }) => (
        <button key={action} type="button" class="touch-button" data-action={action} aria-label={label}>
          {children}
        </button>
      ))}
    </div>
  );
}
