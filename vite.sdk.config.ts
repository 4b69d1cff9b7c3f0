// The build of `sala/client` and `sala/sim`. It is apart from the server's, so that the server stays one file.

import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist',
    emptyOutDir: false,
    rolldownOptions: {
      input: { client: 'sdk/index.ts', sim: 'sdk/sim.ts' },
      output: { chunkFileNames: 'sdk-[name].js' },
    },
  },
});
