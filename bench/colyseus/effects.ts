// An event as a row of small whole numbers, which MessagePack writes in a byte or three each.

import { eventFields, type RaycastEvent } from '#common/games/raycast/view.ts';
import type { Shape } from '#common/sync/fields.ts';

function pack(shape: Shape, value: unknown): number {
  if (shape.kind === 'choice') return shape.options.indexOf(String(value));
  return Math.round(Number(value) * (shape.kind === 'number' ? shape.scale : 1));
}

const cases = eventFields.kind === 'variant' ? Object.entries(eventFields.cases) : [];
const LAYOUTS = new Map(
  cases.map(([type, shape], code) => [
    type,
    { code, fields: Object.entries('fields' in shape ? shape.fields : {}) },
  ]),
);

export function packEffect(event: RaycastEvent): number[] {
  const { code = -1, fields = [] } = LAYOUTS.get(event.type) ?? {};
  const values: Readonly<Record<string, unknown>> = event;
  return [code, ...fields.map(([name, shape]) => pack(shape, values[name]))];
}
