// What the shell loads when it needs more of Conquista than its card.

import type { GameScreens } from 'sala/page';
import { sight } from '#common/games/conquista/fog.ts';
import { MapPicture } from './map-picture.tsx';
import { Play } from './play.tsx';
import { PopulationChart } from './population-chart.tsx';
import { SeatMark } from './seat-mark.tsx';
import type { ConquistaPageTypes } from './types.ts';

export const screens: GameScreens<ConquistaPageTypes> = {
  Play,
  MapPicture,
  SeatMark,
  ResultDetail: PopulationChart,
  sight,
  isHighlight: (event) => event.type === 'captured',
};
