// A round on the screen: the street, and the HUD over it.

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Actions, Playfield, type PlayProps, Stage, useMusic } from 'sala/page';
import { MUSIC } from '#assets/noodle/music.ts';
import type { Action } from './controls/scheme.ts';
import { Foley } from './foley.ts';
import { Hud } from './hud/hud.tsx';
import { text } from './hud/text.ts';
import { Race } from './race.ts';
import { Effects } from './scene/effects.ts';
import type { Painter } from './scene/painter.ts';
import { drawRound } from './scene/round.ts';
import { StreetScene } from './scene/scene.ts';
import type { NoodlePageTypes } from './types.ts';

export function Play({ visit, guest, now }: PlayProps<NoodlePageTypes>): JSX.Element {
  const paint = useRef<(painter: Painter) => void>(undefined);
  useMusic(visit, MUSIC);
  // After a recovery or a seek, the camera and the dust begin afresh.
  const round = useComputed(() => visit.snapshot.value.round).value;
  const actions = useMemo(() => new Actions<Action>(), [visit, guest, round]);
  useLayoutEffect(() => {
    const race = new Race({ visit, guest, now }, actions);
    const effects = new Effects();
    const foley = new Foley(effects);
    paint.current = (painter) => {
      const { shot, events, cut } = race.frame();
      foley.follow(shot, events, cut);
      drawRound(painter, shot, effects);
      for (const [at, { x, y, text: label }] of (visit.notes?.peek() ?? []).entries()) {
        // The painter keeps one label for each text and size, so each mark has a size of its own.
        const lettering = { size: 20 + at / 100, colour: '#fff' };
        painter.write('×', x - shot.scroll, y, lettering);
        if (label) painter.write(label, x - shot.scroll, y - 26, lettering);
      }
    };
    return () => race.stop();
  }, [actions]);

  return (
    <Playfield name="noodle" steered={visit.seat !== null}>
      <Stage
        label={text().street}
        createScene={() =>
          new StreetScene((painter) => paint.current?.(painter), visit.seat !== null && !guest)
        }
      />
      <Hud visit={visit} guest={guest} actions={actions} />
    </Playfield>
  );
}
