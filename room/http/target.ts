// What a request asks for.

import type { IncomingMessage } from 'node:http';

export interface Target {
  /** Decoded segments: none of them for `/`. */
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

export function parseTarget({ url = '' }: IncomingMessage): Target | undefined {
  if (!url.startsWith('/')) return undefined;
  try {
    const { pathname, searchParams } = new URL(`http://sala${url}`);
    return { path: pathname.split('/').filter(Boolean).map(decodeURIComponent), query: searchParams };
  } catch {
    return undefined;
  }
}

export function isAt(target: Target | undefined, ...path: string[]): boolean {
  return target?.path.length === path.length && path.every((name, at) => target.path[at] === name);
}
