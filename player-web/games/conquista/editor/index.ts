// Conquista in the map editor.

import { z } from 'sala/game';
import { gameEditor } from 'sala/page';
import { conquista } from '#common/games/conquista/game.ts';
import { MAX_CITIES, MAX_POPULATION, SIDE } from '#common/games/conquista/map.ts';
import { checkMap } from '#common/games/conquista/map-checks.ts';
import { LEVELS } from '#common/games/conquista/tuning.ts';
import type { ConquistaEditorTypes } from './drafting.ts';
import { text } from './text.ts';
import { Workspace } from './workspace.tsx';

const side = z.int().min(SIDE.min).max(SIDE.max);
const city = z.object({
  x: z.int(),
  y: z.int(),
  level: z.int().min(1).max(LEVELS.length),
  population: z.int().min(0).max(MAX_POPULATION).nullable(),
  start: z.boolean(),
});

export const editor = gameEditor<ConquistaEditorTypes>({
  rules: conquista,
  draft: z.object({ name: z.string(), width: side, height: side, cities: z.array(city).max(MAX_CITIES) }),
  blank: (name) => ({ name, width: 1200, height: 800, cities: [] }),
  check: (map) =>
    checkMap(map)
      .map((found) => ({
        severity: found.severity,
        text: text().finding(found),
        place: found.cities.length > 0 ? found.cities : null,
      }))
      .sort((a, b) => a.severity.localeCompare(b.severity)),
  wording: () => text().problems,
  Workspace,
});
