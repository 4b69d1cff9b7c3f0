// Conquista's types, as the page meets them.

import type { Visit } from 'sala/page';
import type { ConquistaMap } from '#common/games/conquista/map.ts';
import type { ConquistaEvent, ConquistaView } from '#common/games/conquista/view.ts';

export interface ConquistaPageTypes {
  view: ConquistaView;
  event: ConquistaEvent;
  map: ConquistaMap;
}

export type ConquistaVisit = Visit<ConquistaView, ConquistaEvent, ConquistaMap>;
