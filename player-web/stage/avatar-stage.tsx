// The whole screen of a game whose players steer with `stick`: a Phaser scene that shows all of its world, the
// controls on every device, prediction of one's own avatar, and interpolation of the rest.

import '#web/hud/hud.css';
import { useComputed } from '@preact/signals';
import Phaser from 'phaser';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Visit } from '#common/client/visit.ts';
import type { Game, GameTypes } from '#common/game/contract.ts';
import { type Controls, type Frame, Pilot } from '#common/netcode/pilot.ts';
import type { Movement } from '#common/netcode/predictor.ts';
import type { Field } from '#common/sync/fields.ts';
import { hudText } from '#web/hud/text.ts';
import { Actions } from '#web/input/actions.ts';
import { bindScheme } from '#web/input/bind-scheme.ts';
import { Latch } from '#web/input/latch.ts';
import { WAYS } from '#web/input/lean.ts';
import type { Scheme } from '#web/input/scheme.ts';
import { TouchButton } from '#web/input/touch/buttons.tsx';
import { TouchStick } from '#web/input/touch/stick.tsx';
import { Playfield } from './playfield.tsx';
import { Stage } from './stage.tsx';

type Steered<T extends GameTypes, Avatar extends object> = Pick<T, 'map' | 'view' | 'event' | 'input'> & {
  avatar: Avatar;
};

/** Sets a scene up, and gives the function that draws each frame in it. */
export type Painter<Rules extends Game<never> | object, Avatar extends object> =
  Rules extends Game<infer T>
    ? (scene: Phaser.Scene, seat: number | null) => (frame: Frame<Steered<T, Avatar>>) => void
    : never;

interface AvatarStageProps<T extends GameTypes, Avatar extends object>
  extends Pick<Movement<Steered<T, Avatar>>, 'avatarOf' | 'move'> {
  readonly rules: Game<T>;
  readonly visit: Visit<T['view'], T['event'], T['map']>;
  now(): number;
  readonly controls: Scheme;
  /** The field table of one avatar. */
  readonly avatar: Field<Avatar>;
  /** The size of the world, in its own units. */
  readonly width: number;
  readonly height: number;
  paint(scene: Phaser.Scene, seat: number | null): (frame: Frame<Steered<T, Avatar>>) => void;
  /** The HUD. */
  readonly children?: ComponentChildren;
}

const STICK = { up: 'up', down: 'down', left: 'left', right: 'right' };

function controlsOf(actions: Actions<string>, buttons: readonly string[]): Controls<object> {
  const latch = new Latch(actions);
  return {
    read(): object {
      const [x, y] = [latch.axis('left', 'right'), latch.axis('up', 'down')];
      return { x, y, ...Object.fromEntries(buttons.map((name) => [name, latch.button(name)])) };
    },
    sent: () => latch.sent(),
  };
}

export function AvatarStage<T extends GameTypes, Avatar extends object>(
  props: AvatarStageProps<T, Avatar>,
): JSX.Element {
  const { rules, visit, now, controls, avatar, avatarOf, move, width, height, paint } = props;
  const input = rules.steering?.fields;
  if (!input) throw new TypeError('AvatarStage needs rules that have `steering`');
  const buttons = Object.keys(controls.actions).filter((name) => !WAYS.some((way) => way === name));
  const round = useComputed(() => visit.snapshot.value.round).value;
  const actions = useMemo(() => new Actions<string>(), [visit, round]);
  const nextFrame = useRef<() => Frame<Steered<T, Avatar>>>(undefined);
  useLayoutEffect(() => {
    const fields = { view: rules.fields.view, input, avatar };
    const pilot = new Pilot<Steered<T, Avatar>>(
      { tickRate: rules.tickRate, fields, avatarOf, move },
      visit,
      now,
    );
    const held = controlsOf(actions, buttons);
    const unbind = visit.seat === null ? undefined : bindScheme(controls, actions);
    nextFrame.current = () => pilot.frame(held);
    return () => {
      pilot.stop();
      unbind?.();
    };
  }, [actions]);

  function createScene(): Phaser.Scene {
    const scene = new Phaser.Scene('world');
    let draw: ReturnType<typeof paint> | undefined;
    scene.update = () => {
      draw ??= paint(scene, visit.seat);
      const { scale, cameras } = scene;
      cameras.main
        .setZoom(Math.min(scale.width / width, scale.height / height))
        .centerOn(width / 2, height / 2);
      if (nextFrame.current) draw(nextFrame.current());
    };
    return scene;
  }

  return (
    <Playfield name={rules.id} steered={visit.seat !== null}>
      <Stage label={hudText().field} createScene={createScene} />
      <div class="hud-thumbs">
        <TouchStick actions={actions} name="move" label={hudText().move} ways={STICK}>
          {null}
        </TouchStick>
        {buttons.map((name) => {
          const label = controls.text().actions[name] ?? name;
          return (
            <TouchButton key={name} actions={actions} action={name} label={label}>
              {label}
            </TouchButton>
          );
        })}
      </div>
      {props.children}
    </Playfield>
  );
}
