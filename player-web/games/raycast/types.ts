// Fortaleza's types, as the page meets them.

import type { Visit } from 'sala/page';
import type { RaycastMap } from '#common/games/raycast/map.ts';
import type { RaycastEvent, RaycastView } from '#common/games/raycast/view.ts';

export interface RaycastPageTypes {
  view: RaycastView;
  event: RaycastEvent;
  map: RaycastMap;
}

export type RaycastVisit = Visit<RaycastView, RaycastEvent, RaycastMap>;
