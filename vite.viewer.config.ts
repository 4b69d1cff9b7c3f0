// The build of the replay viewer that goes with a contest's page. That page opens from a disk, where a browser loads no
// module and lets no script read a picture, so all is in one classic script and one style sheet.

import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { BROWSER_TARGETS } from './common/browsers.ts';
import { entries } from './vite.entries.ts';

const LEFT_OUT = '\0left-out';

const selfContained: Plugin = {
  name: 'sala:self-contained',
  enforce: 'pre',
  resolveId(id, importer) {
    if (id === './editor/index.ts') return LEFT_OUT;
    return id.endsWith('?no-inline') ? this.resolve(id.replace('?no-inline', ''), importer) : null;
  },
  load: (id) => (id === LEFT_OUT ? 'export const editor = undefined;' : null),
};

export default defineConfig({
  root: fileURLToPath(new URL('player-web', import.meta.url)),
  publicDir: false,
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  plugins: [entries, selfContained],
  build: {
    target: BROWSER_TARGETS,
    outDir: '../dist/viewer',
    emptyOutDir: true,
    license: { fileName: 'licenses.txt' },
    reportCompressedSize: false,
    lib: {
      entry: 'viewer.tsx',
      formats: ['iife'],
      name: 'viewer',
      fileName: () => 'viewer.js',
      cssFileName: 'viewer',
    },
  },
});
