// In this repository the package's entries mean their sources, and never an old build. The tsconfig files say the same.

import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const SOURCES: Readonly<Record<string, string>> = {
  'sala/game': 'common/game/index.ts',
  'sala/page': 'player-web/games/page.ts',
  'sala/testing': 'sdk/testing.ts',
};

export const entries: Plugin = {
  name: 'sala:entries',
  enforce: 'pre',
  resolveId(name) {
    const source = SOURCES[name];
    // With no side effects, an entry brings along only the modules whose names are used.
    return source ? { id: fileURLToPath(new URL(source, import.meta.url)), moduleSideEffects: false } : null;
  },
};
