// The server's build: plain JavaScript, a file for each thread, whose dependencies stay in node_modules.

import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { entries } from './vite.entries.ts';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  publicDir: false,
  plugins: [entries],
  ssr: { noExternal: ['sala'] },
  build: {
    ssr: true,
    target: 'node20',
    // room/installation.ts counts on the bundle lying one folder below the root.
    outDir: 'dist',
    emptyOutDir: false,
    rolldownOptions: { input: { sala: 'cli/main.ts', 'sqlite-worker': 'room/store/sqlite-worker.js' } },
  },
});
