// A worker does not inherit the loader that reads TypeScript, so it starts its own.

import { register } from 'tsx/esm/api';

register();
await import('./worker.ts');
