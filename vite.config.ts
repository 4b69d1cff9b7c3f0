// The page's build. Every URL in it is relative, so that it works below any path of a proxy.

import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('player-web', import.meta.url)),
  base: './',
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  build: {
    outDir: '../dist/page',
    emptyOutDir: true,
    // The page bundles other people's code and fonts, whose licences must travel with it.
    license: { fileName: 'licenses.txt' },
    // In kB. Phaser is one chunk of about this size, loaded only when a game opens.
    chunkSizeWarningLimit: 2000,
  },
});
