// In this repository the package's entries mean their sources, and never an old build. The tsconfig files say the same.

import { readFileSync } from 'node:fs';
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

/** Most of `sala/page` needs a browser, and a test in Node loads all that it imports. So it takes each name from its own module. */
export const pageByParts: Plugin = {
  name: 'sala:page-by-parts',
  enforce: 'pre',
  transform(code) {
    return code.replace(/^import \{([^}]*)\} from 'sala\/page';/m, (whole, names: string) => {
      const exported = readFileSync(new URL(SOURCES['sala/page'] ?? '', import.meta.url), 'utf8');
      const used = names
        .split(',')
        .map((name) => name.trim())
        .filter((name) => /^\w+$/.test(name));
      const imports = used.map(
        (name) =>
          `import { ${name} } from ${new RegExp(`[{,]\\s+${name}\\b[^']*('[^']+')`).exec(exported)?.[1]};`,
      );
      // The lines keep their numbers.
      return imports.join('') + whole.replace(/[^\n]/g, '');
    });
  },
};
