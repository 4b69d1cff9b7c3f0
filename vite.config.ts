// The page's build. Every URL in it is relative, so that it works below any path of a proxy.

import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { BROWSER_TARGETS, OLDEST_BROWSERS } from './common/browsers.ts';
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

/** A classic script of its own, which runs first, since an old browser cannot even read the page's modules. */
const tooOld: Plugin = {
  name: 'sala:too-old',
  apply: 'build',
  buildStart() {
    const script = readFileSync(new URL('player-web/too-old.js', import.meta.url), 'utf8');
    const source = Object.entries(OLDEST_BROWSERS).reduce(
      (text, [browser, version]) => text.replaceAll(`{${browser}}`, version),
      script,
    );
    this.emitFile({ type: 'asset', name: 'too-old.js', source });
  },
  transformIndexHtml(_html, { bundle = {} }) {
    const file = Object.keys(bundle).find((name) => name.startsWith('assets/too-old-'));
    return [{ tag: 'script', attrs: { defer: true, src: `./${file}` } }];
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

/**
 * Sala's games need only the core of Phaser, which is half of it. The rest is a chunk that is fetched for an outside
 * game. Both are built from Phaser's sources, so that they share their classes, and with its own build's switches.
 */
const phaserByParts: Plugin = {
  name: 'sala:phaser-by-parts',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^phaser$/ },
    handler(name, importer) {
      const entry = importer?.includes('/outside/') ? 'phaser.js' : 'phaser-core.js';
      return fileURLToPath(new URL(`src/${entry}`, import.meta.resolve(`${name}/package.json`)));
    },
  },
  transform: {
    filter: { id: /\/phaser\/src\// },
    handler: (code) => ({
      code: code.replace(/typeof (WEBGL_DEBUG|PLUGIN_\w+)/g, 'false').replace('global.Phaser = Phaser;', ''),
      map: null,
    }),
  },
};

/**
 * Chromium then compiles a chunk on another thread as it arrives, and not each function at its first call. The hint
 * counts only on the first line, and Vite writes above a banner.
 */
const compileEagerly: Plugin = {
  name: 'sala:compile-eagerly',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

export default defineConfig({
  root: fileURLToPath(new URL('player-web', import.meta.url)),
  base: './',
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  plugins: [entries, phaserByParts, tooOld, buildId, zodWithoutEval, compileEagerly, compressPage],
  worker: { plugins: () => [entries, zodWithoutEval] },
  build: {
    target: BROWSER_TARGETS,
    outDir: '../dist/page',
    emptyOutDir: true,
    // The page bundles other people's code and fonts, whose licences must travel with it.
    license: { fileName: 'licenses.txt' },
    reportCompressedSize: false,
    // In kB. Phaser's core is one chunk of about this size, loaded only when a game opens.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: {
        chunkFileNames: ({ moduleIds }) =>
          `assets/${moduleIds.some((id) => id.includes('/phaser/src/')) ? 'phaser' : '[name]'}-[hash].js`,
      },
    },
  },
});
