// Noodle Run's screens, with Phaser and the art behind them.

import type { GameScreens } from 'sala/page';
import { MapPicture } from './map-picture.tsx';
import { Play } from './play.tsx';
import { ResultPicture } from './result-picture.tsx';
import { SeatMark } from './seat-mark.tsx';
import { TitleScene } from './title-scene.tsx';
import type { NoodlePageTypes } from './types.ts';

export const screens: GameScreens<NoodlePageTypes> = {
  Play,
  MapPicture,
  SeatMark,
  ResultPicture,
  TitleScene,
  isHighlight: (event) => (event.type === 'hit' ? event.stole : event.type !== 'summoned'),
};
