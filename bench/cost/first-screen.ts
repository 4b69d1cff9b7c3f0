// The JavaScript that a browser fetches to show the first screen, as Sala serves it.

import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { spread } from './figures.ts';
import type { Verdict } from './targets.ts';
import type { Workspace } from './workspace.ts';

const MOST_KB = 200;
const DAY_SECONDS = 86_400;

export interface Script {
  readonly path: string;
  /** On the wire, for a client that accepts gzip. */
  readonly bytes: number;
  readonly compressed: boolean;
  readonly cacheable: boolean;
}

/** Below this, compression gains less than its header costs. */
const WORTH_COMPRESSING = 1024;

async function fetchScript(url: string): Promise<Script> {
  const request = get(url, { headers: { 'accept-encoding': 'gzip' }, agent: false });
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  if (response.statusCode !== 200) throw new Error(`${url} was answered with ${response.statusCode}.`);
  const { length: bytes } = await buffer(response);
  const caching = response.headers['cache-control'] ?? '';
  return {
    path: new URL(url).pathname,
    bytes,
    compressed: response.headers['content-encoding'] === 'gzip',
    cacheable: Number(/max-age=(\d+)/.exec(caching)?.[1]) >= DAY_SECONDS && !/no-(store|cache)/.test(caching),
  };
}

export async function measureFirstScreen(workspace: Workspace): Promise<Script[]> {
  const server = workspace.server('sala');
  try {
    const home = `http://127.0.0.1:${await server.port()}/`;
    const html = await (await fetch(home)).text();
    // The build names the entry, and preloads all that it imports at once.
    const tags = html.match(/<script [^>]*>|<link [^>]*rel="modulepreload"[^>]*>/g) ?? [];
    const paths = tags.flatMap((tag) => /(?:src|href)="([^"]+)"/.exec(tag)?.[1] ?? []);
    if (paths.length === 0) throw new Error('The page names no script.');
    return await Promise.all(paths.map((path) => fetchScript(new URL(path, home).href)));
  } finally {
    await server.end();
  }
}

export function judgeFirstScreen(scripts: readonly Script[]): Verdict {
  const kilobytes = scripts.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
  const compressed = scripts.every(({ compressed, bytes }) => compressed || bytes < WORTH_COMPRESSING);
  const cacheable = scripts.every(({ cacheable }) => cacheable);
  const served = `${compressed ? '' : 'not '}gzipped, ${cacheable ? '' : 'not '}cacheable`;
  return {
    key: 'firstScreenKb',
    what: `First screen, kB (${served})`,
    target: `at most ${MOST_KB}, gzipped, cacheable`,
    value: spread([kilobytes]),
    result: kilobytes <= MOST_KB && compressed && cacheable ? 'met' : 'missed',
  };
}
