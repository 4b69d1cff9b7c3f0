// What the map editor loads for Fortaleza.

import { gameEditor } from 'sala/page';
import { raycast } from '#common/games/raycast/game.ts';
import { checkMap } from '#common/games/raycast/map-checks.ts';
import { classicLosses, writeClassic } from '#common/games/raycast/map-classic-export.ts';
import { draft } from './draft.ts';
import { newMap } from './grid/resize.ts';
import { text } from './text.ts';
import type { RaycastEditorTypes } from './types.ts';
import { Workspace } from './workspace.tsx';

export const editor = gameEditor<RaycastEditorTypes>({
  rules: raycast,
  draft,
  blank: newMap,
  check: (map) =>
    checkMap(map).map((found) => ({
      severity: found.severity,
      text: text().finding(found),
      place: found.cell,
    })),
  exports: () => [
    {
      label: text().classic.label,
      suffix: '-classic.yaml',
      losses: (map) => classicLosses(map).map(text().classic.loss),
      write: writeClassic,
    },
  ],
  wording: () => text().problems,
  Workspace,
});
