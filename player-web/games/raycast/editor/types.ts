// Fortaleza's types, as the map editor's contract takes them.

import type { Cell } from '#common/games/raycast/layout.ts';
import type { RaycastMap } from '#common/games/raycast/map.ts';

export interface RaycastEditorTypes {
  map: RaycastMap;
  place: Cell;
}
