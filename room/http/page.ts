// Serves the built page's files, compressed where a client takes that, and nothing that lies outside their folder.

import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Handler } from 'hono';
import Negotiator from 'negotiator';
import sirv from 'sirv';
import { BUILD_META } from '#common/protocol/api.ts';
import type { Env } from './respond.ts';
import { DRAWING_POLICY } from './security-headers.ts';

/** The endings of the compressed copies, best first. Browsers offer brotli only over TLS and on localhost. */
const ENCODINGS: Readonly<Record<string, string>> = { br: '.br', gzip: '.gz' };
/** All that the build names its files with. No separator, escape, drive or leading dot fits it. */
const PLAIN_NAME = /^[\w-][\w.-]*$/;
const BUILD = new RegExp(`<meta name="${BUILD_META}" content="(\\w+)"`);

/** What the page must know before it can ask anything, as it needs its broker to learn whether its password is right. */
export interface PageAdditions {
  readonly tags: readonly string[];
  /** Goes after the id of its build. */
  readonly stamp?: string;
}

export function servePage(folder: string, additions: PageAdditions): Handler<Env> {
  const files = sirv(folder, {
    // Looks at the disk for each request. With a cached list, a rebuild would crash a running server.
    dev: true,
    etag: true,
    // Only the very file that was checked.
    extensions: [],
  });
  return (context) => {
    const { incoming: request, outgoing: response } = context.env;
    const file = context.req.path.slice(1) || 'index.html';
    if (!liesIn(folder, file) || Object.values(ENCODINGS).some((ending) => file.endsWith(ending)))
      return context.notFound();
    if (additions.tags.length > 0 && file === 'index.html')
      return context.html(amended(join(folder, file), additions));

    // Here and not by sirv, which leaves them out of a 304.
    // Vite puts a hash of the content in each name under assets/, and index.html names them.
    const hashed = file.startsWith('assets/');
    response.setHeader('Cache-Control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    response.setHeader('Vary', 'Accept-Encoding');
    if (file.endsWith('.svg')) response.setHeader('Content-Security-Policy', DRAWING_POLICY);

    // sirv's own choice would ignore weights and follow links. It gives each copy its encoding and its own ETag.
    const offered = Object.keys(ENCODINGS);
    const copies = new Negotiator(request)
      .encodings(offered, { preferred: offered })
      .map((name) => file + ENCODINGS[name]);
    request.url = `/${copies.find((copy) => liesIn(folder, copy)) ?? file}`;
    // sirv throws on a backward range, and no file here is large enough to be worth one.
    request.headers.range = undefined;
    files(request, response);
    return RESPONSE_ALREADY_SENT;
  };
}

export function metaTag(name: string, content: object): string {
  return `<meta name="${name}" content="${encodeURIComponent(JSON.stringify(content))}" />`;
}

function amended(file: string, { tags, stamp = '' }: PageAdditions): string {
  return readFileSync(file, 'utf8')
    .replace(BUILD, (tag) => `${tag.slice(0, -1)}${stamp}"`)
    .replace('</head>', () => `${tags.join('')}</head>`);
}

/** The folder may itself be reached by a symbolic link, but none inside it is followed. */
function liesIn(folder: string, file: string): boolean {
  const names = file.split('/');
  if (!names.every((name) => PLAIN_NAME.test(name))) return false;
  try {
    const path = realpathSync(join(folder, ...names));
    return path === join(realpathSync(folder), ...names) && statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Of the page that a reload would get now. Undefined while there is none, as during a build. */
export function buildOf(folder: string): string | undefined {
  try {
    return BUILD.exec(readFileSync(join(folder, 'index.html'), 'utf8'))?.[1];
  } catch {
    return undefined;
  }
}
