// The game's card, words and controls. They load with Sala's first screen, and the rest when a round opens.

import { definePage, stickControls } from 'sala/page';
import rules from './rules.ts';

export default definePage(rules, {
  en: {
    title: 'My game',
    tagline: 'Grab the gems, and knock them out of your friends.',
    lessons: [{ title: 'Most gems wins', text: 'Press {dash} to knock three out of a rival.' }],
  },
  controls: stickControls(rules, { dash: { en: 'Dash', keys: ['Space'], pad: ['A'] } }),
  screens: () => import('./screen.tsx'),
});
