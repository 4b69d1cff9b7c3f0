// What the page asks of the preview's worker, which answers with the pixels of a picture.

import type { RaycastMap } from '#common/games/raycast/map.ts';
import type { Pose } from '../../bearing.ts';

export const PICTURE = { width: 480, height: 300 } as const;

export interface Order {
  /** Left out while it is the one last sent. */
  readonly map?: RaycastMap;
  readonly pose: Pose;
}
