// Who wears what. An emblem goes with the seat, so that all players can name a side by it. Colours do
// too, except that the viewer trades theirs for blue. A team is dressed alike, whoever is looking.

import { teamLook } from 'sala/page';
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

/** How one viewer sees everyone dressed. */
export type Liveries = (owner: number | null) => Livery;

/** `players` says who is on which team. The replays of the first release do not. */
export function liveriesFor(
  viewer: number | null,
  players: readonly { readonly seat: number; readonly team?: number }[] = [],
): Liveries {
  return (owner) => {
    const team = players.find(({ seat }) => seat === owner)?.team;
    return team === undefined ? liveryOf(owner, viewer) : teamLook(team);
  };
}
