// The page's build. Every URL in it is relative, so that it works below any path of a proxy.

import { hash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { BUILD_META } from './common/protocol/api.ts';
import { compressPage } from './scripts/compress-page.ts';
import { entries } from './vite.entries.ts';

/** index.html names the first chunks by their hashes, and they name the rest, so its own hash stands for all. */
const buildId: Plugin = {
  name: 'sala:build-id',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler: (html) => [
      { tag: 'meta', attrs: { name: BUILD_META, content: hash('sha256', html).slice(0, 16) } },
    ],
  },
};

/**
 * Unless it is told not to, zod tries `new Function` when a schema is made, which breaks the page's security
 * policy. A call in the page's entry would come too late, after the shared chunks, and miss the workers.
 */
const zodWithoutEval: Plugin = {
  name: 'sala:zod-without-eval',
  transform: {
    filter: { id: /zod\/v4\/core\/core\.js$/ },
    handler: (code) => ({ code: `${code}\nconfig({ jitless: true });`, map: null }),
  },
};

export default defineConfig({
  root: fileURLToPath(new URL('player-web', import.meta.url)),
  base: './',
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  plugins: [entries, buildId, zodWithoutEval, compressPage],
  worker: { plugins: () => [entries, zodWithoutEval] },
  build: {
    outDir: '../dist/page',
    emptyOutDir: true,
    // The page bundles other people's code and fonts, whose licences must travel with it.
    license: { fileName: 'licenses.txt' },
    reportCompressedSize: false,
    // In kB. Phaser is one chunk of about this size, loaded only when a game opens.
    chunkSizeWarningLimit: 2000,
  },
});
