// The controls of a touch screen. The trigger is also a stick, so that two thumbs walk, turn and fire at once.

import type { JSX } from 'preact';
import { TouchButton, TouchStick } from 'sala/page';
import type { Bout } from '../bout.ts';
import { controlText } from '../controls/text.ts';
import { useMoment } from './hooks.ts';
import { Icon } from './pixels.tsx';
import './thumbs.css';

const WALK = { up: 'forward', down: 'back', left: 'left', right: 'right' } as const;
const LOOK = { left: 'lookLeft', right: 'lookRight' } as const;

export function Thumbs({ bout }: { readonly bout: Bout }): JSX.Element {
  const { actions } = bout;
  const { sticks, actions: names } = controlText();
  const weapon = useMoment(bout, ({ subject }) => subject?.weapon ?? 'pistol');
  return (
    <div class="raycast-thumbs">
      <TouchStick actions={actions} name="move" label={sticks.move} ways={WALK}>
        <Icon name="walk" />
      </TouchStick>
      <TouchStick actions={actions} name="turn" label={sticks.turn} ways={LOOK}>
        <Icon name="turn" />
      </TouchStick>
      <TouchStick actions={actions} name="fire" label={names.fire} ways={LOOK} holds="fire">
        <Icon name="sights" />
      </TouchStick>
      <TouchButton actions={actions} action="use" label={names.use}>
        <Icon name="door" />
      </TouchButton>
      <TouchButton actions={actions} action="nextWeapon" label={names.nextWeapon}>
        <Icon name={weapon} />
      </TouchButton>
      {bout.marks.open.value && (
        <TouchButton actions={actions} action="mark" label={names.mark}>
          <Icon name="pin" />
        </TouchButton>
      )}
      <TouchButton actions={actions} action="scores" label={names.scores}>
        <Icon name="skull" />
      </TouchButton>
    </div>
  );
}
