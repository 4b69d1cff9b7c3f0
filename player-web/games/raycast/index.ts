// Fortaleza's entry on the first screen. All that is heavy waits behind `load`.

import type { PageGame } from 'sala/page';
import keyArt from '#assets/raycast/pictures/key-art.svg?no-inline';
import { scheme } from './controls/scheme.ts';
import { text } from './text.ts';
import type { RaycastPageTypes } from './types.ts';

export const raycastPage: PageGame<RaycastPageTypes> = {
  id: 'raycast',
  keyArt,
  scheme,
  text,
  isOut: ({ scores }, seat) => scores.some((player) => player.seat === seat && player.status === 'out'),
  load: async () => (await import('./screens.ts')).screens,
  loadEditor: async () => (await import('./editor/index.ts')).editor,
};
