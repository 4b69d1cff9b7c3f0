#!/usr/bin/env node
// The installed command. The program itself is built from cli/main.ts.

import './check-node.js';

await import(new URL('../dist/sala.js', import.meta.url).href);
