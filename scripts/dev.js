// `npm run dev`: Vite serves the page with hot reload, in front of a server that restarts when its
// sources change. `--host` and `--port` are Vite's, and every other flag goes to the server.

import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { installIfMissing } from './install.js';
import { attempt, ROOT } from './run.js';

/** @returns {Promise<number>} */
async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}

await installIfMissing();
const tsx = join(ROOT, 'node_modules/tsx/dist/cli.mjs');
const main = join(ROOT, 'cli/main.ts');
// The server refuses flags that npm kept. Under the watcher that would not end the command, so it is asked first.
const asked = [tsx, main, '--version', ...process.argv.slice(2)];
if (!(await attempt(process.execPath, asked, { stdio: ['ignore', 'ignore', 'inherit'] }))) process.exit(1);
const vite = await import('vite');

const { values } = parseArgs({
  strict: false,
  options: {
    host: { type: 'string' },
    port: { type: 'string' },
    'allow-host': { type: 'string', multiple: true },
  },
});
const serverPort = await freePort();
const target = `http://127.0.0.1:${serverPort}`;
const page = await vite.createServer({
  configFile: join(ROOT, 'vite.config.ts'),
  clearScreen: false,
  server: {
    host: values.host,
    port: values.port === undefined ? undefined : Number(values.port),
    // Vite checks the name in a request before the server does.
    allowedHosts: String(values['allow-host'] ?? process.env.SALA_ALLOW_HOST ?? '').match(/[^\s,]+/g) ?? [],
    proxy: { '^/api/': target, '^/healthz$': target, '^/mqtt$': { target, ws: true } },
  },
});
await page.listen();

const [link = target] = [...(page.resolvedUrls?.network ?? []), ...(page.resolvedUrls?.local ?? [])];
const watch = [tsx, 'watch', '--clear-screen=false'];
// Of a flag that is given twice, the last counts.
const flags = [
  '--public-url',
  link,
  ...process.argv.slice(2),
  '--host',
  '127.0.0.1',
  '--port',
  `${serverPort}`,
];
await attempt(process.execPath, [...watch, '--include', join(ROOT, 'maps'), main, ...flags], {
  cwd: process.env.INIT_CWD,
});
await page.close();
