// The build of the package's entries. It is apart from the server's, so that the server stays one file.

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
    outDir: 'dist',
    emptyOutDir: false,
    rolldownOptions: {
      input: {
        client: 'sdk/index.ts',
        sim: 'sdk/sim.ts',
        game: 'common/game/index.ts',
        testing: 'sdk/testing.ts',
      },
      output: { chunkFileNames: 'sdk-[name].js' },
    },
  },
});
