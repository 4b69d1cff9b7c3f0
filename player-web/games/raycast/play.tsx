// A round on the screen: the view, and the HUD over it.

import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Playfield, type PlayProps, Stage, type StageSize, useMusic } from 'sala/page';
import { MUSIC } from '#assets/raycast/music.ts';
import { Bout } from './bout.ts';
import { bindDevices } from './controls/devices.ts';
import { Hud } from './hud/hud.tsx';
import { text } from './hud/text.ts';
import { CastleScene } from './scene.ts';
import { playSoundtrack } from './soundtrack.ts';
import type { RaycastPageTypes } from './types.ts';

function Round({ visit, now, leave }: PlayProps<RaycastPageTypes>): JSX.Element {
  const bout = useMemo(() => new Bout(visit, now), [visit]);
  const size = useRef<StageSize>({ width: 1, height: 1, ratio: 1 });
  const field = useRef<HTMLDivElement>(null);
  useEffect(() => () => bout.stop(), [bout]);
  useEffect(() => playSoundtrack(bout), [bout]);
  useMusic(visit, MUSIC, 0.7);
  useEffect(() => (field.current ? bindDevices(field.current, bout) : undefined), [bout]);

  return (
    <Playfield name="raycast" steered={!bout.watching.value}>
      <div ref={field} class="raycast-field">
        <Stage
          label={text().view}
          createScene={() => new CastleScene(bout, () => size.current)}
          onResize={(current) => Object.assign(size, { current })}
          pixelArt
        />
      </div>
      <Hud bout={bout} leave={leave} />
    </Playfield>
  );
}

/** It starts afresh only for another visit or another map, since that costs the player the captured mouse. */
export function Play(props: PlayProps<RaycastPageTypes>): JSX.Element {
  const { visit } = props;
  const drawing = useMemo(() => {
    const map = computed(() => visit.snapshot.value.map);
    return computed(() => map.value.rows.join());
  }, [visit]).value;
  const key = useMemo(() => Symbol(), [visit, drawing]);
  return <Round key={key} {...props} />;
}
