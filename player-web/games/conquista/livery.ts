// Who wears what. An emblem goes with the seat, so that all players can name a side by it. Colours do
// too, except that the viewer trades theirs for blue.

import { EMBLEMS, type Livery } from '#assets/conquista/heraldry.ts';
import { DYES, UNDYED } from '#assets/conquista/palette.ts';

const BLUE = 0;

export function liveryOf(owner: number | null, viewer: number | null): Livery {
  if (owner === null) return { ...UNDYED, emblem: null };
  let dye = owner;
  if (owner === viewer) dye = BLUE;
  else if (owner === BLUE && viewer !== null) dye = viewer;
  return { ...(Object.values(DYES)[dye] ?? UNDYED), emblem: Object.values(EMBLEMS)[owner] ?? null };
}
