// A map's thumbnail. It says nothing of who starts where, which opponents would like to know.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MapProps } from '#web/games/contract.ts';
import { text } from '../hud/text.ts';
import type { RaycastPageTypes } from '../types.ts';
import { fit, Plan } from './plan.ts';
import { type Painter, PlanCanvas } from './plan-canvas.tsx';

export function MapPicture({ map }: MapProps<RaycastPageTypes>): JSX.Element {
  const paint = useMemo((): Painter => {
    const plan = new Plan(map);
    return (context) => {
      context.imageSmoothingQuality = 'high';
      fit(context, plan.bounds);
      plan.draw(context);
    };
  }, [map]);
  return <PlanCanvas label={text().mapOf(map.name)} paint={paint} />;
}
