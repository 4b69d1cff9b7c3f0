// What the shell loads when it needs more of Fortaleza than its card.

import type { GameScreens } from 'sala/page';
import { sight } from '#common/games/raycast/seat-view.ts';
import { MapPicture } from './plan/map-picture.tsx';
import { Play } from './play.tsx';
import { SeatMark } from './seat-mark.tsx';
import type { RaycastPageTypes } from './types.ts';

export const screens: GameScreens<RaycastPageTypes> = {
  Play,
  MapPicture,
  SeatMark,
  sight,
  isHighlight: (event) => event.type === 'killed' || (event.type === 'flag' && event.what === 'captured'),
};
