// Each format's first version, which every release must open, however an editor has saved it.

import { readdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { type Document, parse, parseDocument, stringify, visit } from 'yaml';
import { checkMapFile } from '#cli/map/check.ts';
import { games } from '#common/games/index.ts';
import { readMap } from '#common/maps/read.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import { scratchData } from '#room/store/testing/test-store.ts';

const ID = 'El Cañón 2';
const city = { y: 450, level: 1, population: null, start: true };
const FIXTURES = [
  {
    file: 'conquista-1.yaml',
    game: 'conquista',
    map: {
      name: 'Año uno',
      width: 1200,
      height: 900,
      cities: [
        { ...city, x: 200 },
        { x: 600, y: 450, level: 2, population: 25, start: false },
        { ...city, x: 1000 },
      ],
    },
  },
  {
    file: 'raycast-1.yaml',
    game: 'raycast',
    map: {
      name: 'Año uno',
      width: 15,
      height: 3,
      rows: ['XBWf+vamgrk1234', '@.DLS~is.....@.', '............tou'],
    },
  },
  {
    file: 'classic-1.yaml',
    game: 'raycast',
    map: { name: ID, width: 5, height: 2, rows: ['@DmaX', '@@iBW'] },
  },
];

/** Anchors every value, and makes an alias of each repeat. */
function aliased(text: string): string {
  const document: Document = parseDocument(text);
  const first = new Map<unknown, Parameters<Document['createAlias']>[0]>();
  visit(document, {
    Scalar(role, node) {
      if (role === 'key') return undefined;
      const earlier = first.get(node.value);
      if (earlier) return document.createAlias(earlier);
      node.anchor = `value${first.size}`;
      first.set(node.value, node);
      return undefined;
    },
  });
  return String(document);
}

const SAVED: Readonly<Record<string, (text: string) => string | Uint8Array>> = {
  'no change': (text) => text,
  'a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'a comment in Windows-1252': (text) =>
    Buffer.concat([Buffer.from('# ¡Mío!\n', 'latin1'), Buffer.from(text)]),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  comments: (text) => `# Mine\n${text.replace(/^(.*[:[].*)$/gm, '$1 # a note')}# The end\n`,
  'anchors and aliases': aliased,
  'trailing spaces': (text) => text.replaceAll('\n', ' \t \n'),
  'flow style': (text) => stringify(parse(text), { collectionStyle: 'flow' }),
  'block style': (text) => stringify(parse(text), { collectionStyle: 'block', indentSeq: false }),
  'quoted numbers': (text) => stringify(parse(text, { schema: 'failsafe' })),
  'keys in another order': (text) => stringify(Object.fromEntries(Object.entries(parse(text)).reverse())),
  'keys in capitals': (text) => text.replace(/\w+:/g, (key) => key.toUpperCase()),
};

describe.each(FIXTURES)('$file', ({ file, game, map }) => {
  const text = readFileSync(new URL(`../../room/maps/fixtures/${file}`, import.meta.url), 'utf8');

  test.each(Object.entries(SAVED))('is the same map with %s', async (_, save) => {
    const folder = await scratchData();
    const path = join(folder, `${ID}.yml`);
    await writeFile(path, save(text));
    const { library, problems } = await loadMapLibrary(games, [folder]);
    expect(problems).toEqual([]);
    expect(library.find(game, ID)?.generate(1, 2)).toEqual(map);
    expect(await checkMapFile(games, path)).toMatchObject({ ok: true, game, name: map.name, warnings: [] });
  });
});

test.each(
  readdirSync(SHIPPED_MAPS, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.yaml')),
)('the shipped map %s comes back from being written', (file) => {
  const result = readMap(games, readFileSync(join(SHIPPED_MAPS, file)), 'first');
  const written = result.ok && games.find(({ id }) => id === result.game)?.maps.format?.write(result.map);
  expect(readMap(games, Buffer.from(written || ''), 'second')).toEqual({ ...result, ok: true });
});
