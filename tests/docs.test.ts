// Every relative link, anchor and repository path in a Markdown file leads somewhere.

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { deadLinks, FENCE, SPAN } from './support/links.ts';
import { PROJECT } from './support/project-copy.ts';

const ROOT = new URL('../', import.meta.url);
/** What a clone does not have. */
const GENERATED = /(^|\/)(\.git|\.bundle-[^/]*|node_modules|dist|test-results|__pycache__)(\/|$)/;
/** Named like folders of the repository, but inside the data folder. */
const ELSEWHERE = ['set-aside/', 'replaced/'];
/** As in `common/games/ID/`. */
const PLACEHOLDER = /\/[A-Z]+(\/|$)/;

function pathsUnder(folder: string): string[] {
  return readdirSync(new URL(folder, ROOT), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    if (GENERATED.test(path)) return [];
    return entry.isDirectory() ? [path, ...pathsUnder(`${path}/`)] : [path];
  });
}

const paths = new Set(pathsUnder('./'));
const fileNames = new Set([...paths].map((path) => posix.basename(path)));
const pages = [...paths].filter((path) => path.endsWith('.md'));

function read(page: string): string {
  return readFileSync(new URL(page, ROOT), 'utf8');
}

function exists(path: string): boolean {
  return paths.has(path.replace(/\/$/, ''));
}

/** Topics have slashes too, so a path must begin at the top of the repository, or end as a folder or a source does. */
function missingPaths(text: string): string[] {
  const spans = [...text.replace(FENCE, '').matchAll(SPAN)].map(([, span]) => span);
  const words = [...spans, ...(text.match(FENCE) ?? [])].flatMap((code) => code.split(/[\s"'=]+/));
  const rooted = words.filter((word) => /^[\w.-]+\/[\w./-]*$/.test(word) && exists(word.split('/')[0]));
  const shaped = spans.filter((span) => /^[\w-]{2,}(\/[\w.-]+)*(\/|\/[\w.-]+\.(tsx?|js|md))$/.test(span));
  const bare = spans.filter((span) => /^[\w.-]+\.tsx?$/.test(span));
  return [
    ...[...new Set([...rooted, ...shaped])].filter(
      (path) =>
        !exists(path) && !GENERATED.test(path) && !PLACEHOLDER.test(path) && !ELSEWHERE.includes(path),
    ),
    ...bare.filter((name) => !fileNames.has(name)),
  ];
}

test('it finds what is dead, and nothing else', () => {
  const links = '[a](gone.md) [b](#gone) [c](../README.md#gone) [d](#reference) [e](https://example.org)';
  expect(deadLinks(PROJECT, 'docs/README.md', links)).toEqual(['gone.md', '#gone', '../README.md#gone']);
  const code = '`npx vitest run room/gone` `e2e/pages/` `gone.ts` `room/room.ts` `clients/lobby/sala`';
  expect(missingPaths(`${code}\n\`\`\`sh\nsh examples/gone.sh\n\`\`\``)).toEqual([
    'room/gone',
    'examples/gone.sh',
    'e2e/pages/',
    'gone.ts',
  ]);
  expect(pages).toEqual(expect.arrayContaining(['README.md', 'docs/reference/protocol.md']));
});

test.each(pages)('%s has no dead link or path', (page) => {
  const text = read(page);
  expect([...deadLinks(PROJECT, page, text), ...missingPaths(text)]).toEqual([]);
});
