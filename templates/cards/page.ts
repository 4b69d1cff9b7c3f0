// The game's card and words. They load with Sala's first screen, and the rest when a round opens.

import { definePage } from 'sala/page';
import rules from './rules.ts';

export default definePage(rules, {
  en: {
    title: 'My game',
    tagline: 'Match the suit or the rank, and empty your hand first.',
    lessons: [{ title: 'Three tricks', text: 'An eight goes on anything, a two deals two, and a jack skips.' }],
    figures: [{ name: 'cards', label: 'Cards left' }],
  },
  screens: () => import('./screen.tsx'),
});
