// Conquista's entry on the first screen. All that is heavy waits behind `load`.

import type { PageGame } from 'sala/page';
import keyArt from '#assets/conquista/pictures/key-art.svg?no-inline';
import { scheme } from './orders/scheme.ts';
import { text } from './text.ts';
import type { ConquistaPageTypes } from './types.ts';

export const conquistaPage: PageGame<ConquistaPageTypes> = {
  id: 'conquista',
  keyArt,
  scheme,
  text,
  isOut: ({ out }, seat) => out.includes(seat),
  load: async () => (await import('./screens.ts')).screens,
  loadEditor: async () => (await import('./editor/index.ts')).editor,
};
