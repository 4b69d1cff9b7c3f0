// A map's thumbnail. It says nothing of who starts where, which opponents would like to know.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MapProps } from 'sala/page';
import { flagAtHome } from '#common/games/raycast/flags.ts';
import { layoutOf } from '#common/games/raycast/layout.ts';
import { text } from '../hud/text.ts';
import type { RaycastPageTypes } from '../types.ts';
import { drawFlags, fit, Plan } from './plan.ts';
import { type Painter, PlanCanvas } from './plan-canvas.tsx';

export function MapPicture({ map }: MapProps<RaycastPageTypes>): JSX.Element {
  const paint = useMemo((): Painter => {
    const plan = new Plan(map);
    return (context) => {
      context.imageSmoothingQuality = 'high';
      fit(context, plan.bounds);
      plan.draw(context);
      const layout = layoutOf(map);
      drawFlags(
        context,
        layout,
        { flags: layout.stands.map((_, team) => flagAtHome(layout, team)), players: [] },
        2.6,
      );
    };
  }, [map]);
  return <PlanCanvas label={text().mapOf(map.name)} paint={paint} />;
}
