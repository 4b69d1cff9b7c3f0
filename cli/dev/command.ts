// `sala dev`: builds the game in the current folder whenever a file is saved, and serves a page that plays it. The match
// runs in that page, so there is no broker, and nothing is stored.

import { EventEmitter, once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Command } from 'commander';
import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import { DEV_EVENTS, DEV_TRACE, type DevNews } from '#common/protocol/dev.ts';
import { RefusalError } from '#common/protocol/refusals.ts';
import { SerialQueue } from '#common/serial-queue.ts';
import { BUILD_FOLDER, type BuiltGame } from '#room/built-games.ts';
import { hostCheck } from '#room/http/allowed-hosts.ts';
import { folderOf, gameFileRoutes, gamesTag } from '#room/http/game-files.ts';
import { listen } from '#room/http/listen.ts';
import { servePage } from '#room/http/page.ts';
import type { Env } from '#room/http/respond.ts';
import { securityHeaders } from '#room/http/security-headers.ts';
import { BUILT_PAGE } from '#room/installation.ts';
import { bundleGame } from '../build/bundle.ts';
import { parsePort } from '../serve/flags.ts';
import { printableLines } from '../terminal.ts';
import { watchProject } from './watch-project.ts';

const HOST = '127.0.0.1';

export function devCommand(): Command {
  return new Command('dev')
    .description('play the game in this folder from several seats, and reload it on each save')
    .option('--port <port>', 'for the page', parsePort, 5170)
    .action(({ port }: { port: number }) => develop(process.cwd(), port));
}

async function develop(folder: string, wantedPort: number): Promise<void> {
  const builds = new EventEmitter().setMaxListeners(0);
  const queue = new SerialQueue();
  let game: BuiltGame | undefined;
  let news: DevNews = { fault: '' };

  async function rebuild(): Promise<void> {
    try {
      game = await bundleGame(folder);
      news = { folder: folderOf(game) };
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      news = { fault: error.message };
      console.error(printableLines(`error: ${error.message}`));
    }
    builds.emit('done');
  }

  const app = new Hono<Env>()
    .get(`/${DEV_EVENTS}`, (context) =>
      streamSSE(context, async (stream) => {
        while (!stream.aborted)
          await Promise.all([once(builds, 'done'), stream.writeSSE({ data: JSON.stringify(news) })]);
      }),
    )
    .post(`/${DEV_TRACE}`, async (context) =>
      context.text(await inOwnFiles(folder, await context.req.text())),
    )
    .route(
      '/games',
      gameFileRoutes(() => (game ? [game] : [])),
    )
    .get('*', servePage(BUILT_PAGE, { tags: [gamesTag({ folders: [], dev: true })] }));

  await rebuild();
  const [route, checkHost] = [getRequestListener(app.fetch), hostCheck({ names: [], warn: console.error })];
  const headers = securityHeaders([]);
  headers.set('Content-Security-Policy', `${headers.get('Content-Security-Policy')}; frame-src 'self'`);
  const server = createServer((request, response) => {
    if (checkHost(request.headers)) response.writeHead(403).end();
    else void route(request, response.setHeaders(headers));
  });
  const port = await listen(server, { flag: '--port', host: HOST, port: wantedPort });
  watchProject(folder, () => void queue.run(rebuild));
  console.log(`Open http://${HOST}:${port}/ and save a file to see it change. Ctrl+C stops.`);
}

/** The frames that are in the game's own script, each with the file and line from which it was built. */
async function inOwnFiles(folder: string, stack: string): Promise<string> {
  const map = new SourceMap(JSON.parse(await readFile(join(folder, BUILD_FOLDER, 'page.js.map'), 'utf8')));
  const frames = [...stack.matchAll(/\/page\.js:(\d+):(\d+)/g)].map(([, line, column]) => {
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    return 'originalSource' in entry
      ? `at ${entry.originalSource.replace('../', '')}:${entry.originalLine + 1}`
      : '';
  });
  return [...new Set(frames)].join('\n');
}
