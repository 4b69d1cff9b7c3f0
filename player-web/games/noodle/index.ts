// Noodle Run's entry on the first screen. All that is heavy waits behind `load` and `loadRules`.

import type { PageGame } from 'sala/page';
import keyArt from '#assets/noodle/pictures/key-art.svg?no-inline';
import { scheme } from './controls/scheme.ts';
import { text } from './text.ts';
import type { NoodlePageTypes } from './types.ts';

export const noodlePage: PageGame<NoodlePageTypes> = {
  id: 'noodle',
  keyArt,
  scheme,
  text,
  load: async () => (await import('./screens.ts')).screens,
  loadRules: async () => (await import('#common/games/noodle/game.ts')).noodle,
};
