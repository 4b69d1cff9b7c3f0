import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { games } from '#common/games/index.ts';
import { pageGames } from '#web/games/index.ts';
import { LANGUAGES, type Language, language } from './catalogue.ts';
import { firstSpoken } from './choice.ts';

vi.hoisted(() => vi.stubGlobal('addEventListener', vi.fn()));

const PAGE = join(import.meta.dirname, '..');
const [ENGLISH, ...OTHERS] = LANGUAGES;

/** Names, keys and loan words. */
const SHARED_WORDS = new Set([
  ...pageGames.flatMap((game) => game.text().title.split(' ')),
  ...'Sala Sumashu Chat Bot Normal Ping Error Enter Esc Tab Ctrl Insert Num ms'.split(' '),
]);
/** Fields that hold an id or an address. */
const NOT_TEXT = /\.(picture|value)$|\.when\.|\.(settings|figures)\.\d+\.name$/;

const files = readdirSync(PAGE, { recursive: true, encoding: 'utf8' }).filter(
  (file) => /(?<!\.test)\.ts$/.test(file) && /= catalogue[(<]/.test(readFileSync(join(PAGE, file), 'utf8')),
);

/** Each text by its path. A sentence is given 2 for every value, and skipped if it needs more than that. */
function textsOf(node: unknown, path: string): [string, string][] {
  if (typeof node === 'string') return [[path, node]];
  if (typeof node === 'object' && node !== null)
    return Object.entries(node).flatMap(([key, child]) => textsOf(child, `${path}.${key}`));
  if (typeof node !== 'function') return [];
  try {
    return textsOf(node(...Array.from({ length: node.length }, () => 2)), path);
  } catch {
    return [];
  }
}

function read(module: object, spoken: Language): Map<string, string> {
  language.value = spoken;
  const readers = Object.entries(module).filter(
    ([, value]) => typeof value === 'function' && value.length === 0,
  );
  return new Map(readers.flatMap(([name, reader]) => textsOf(reader, name)));
}

function hasWords(text: string): boolean {
  const words = text.replace(/\{\w+\}|undefined/g, '').match(/\p{L}{2,}/gu) ?? [];
  return words.some((word) => !SHARED_WORDS.has(word));
}

afterEach(() => {
  language.value = ENGLISH;
});

test.each(files)('%s leaves nothing in English, and no list short', async (file) => {
  const module: object = await import(join(PAGE, file));
  const english = [...read(module, ENGLISH)].filter(([path, text]) => !NOT_TEXT.test(path) && hasWords(text));
  expect(english).not.toEqual([]);
  for (const other of OTHERS) {
    const translated = read(module, other);
    // A sentence around an element may have fewer pieces, and one that needs real values may be skipped.
    const lacks = (path: string): boolean => /\.\d+\./.test(path) && !translated.has(path);
    expect(english.filter(([path, text]) => translated.get(path) === text || lacks(path))).toEqual([]);
  }
});

test.each(OTHERS)('every map that comes with a game has a name in %s', (other) => {
  language.value = other;
  const folders = join(PAGE, '../maps');
  const shipped = readdirSync(folders, { recursive: true, encoding: 'utf8' });
  for (const { id, maps } of games) {
    const written = shipped
      .filter((file) => file.startsWith(id) && file.endsWith('.yaml'))
      .map((file) => /^name: (.+)$/m.exec(readFileSync(join(folders, file), 'utf8'))?.[1]);
    const names = [...Object.values(maps.generators).map(({ name }) => name), ...written];
    const { mapNames = {} } = pageGames.find((game) => game.id === id)?.text() ?? {};
    expect(Object.keys(mapNames).sort()).toEqual(names.sort());
  }
});

test.each<[string[], Language]>([
  [['es-MX', 'en'], 'es'],
  [['ca', 'ES', 'en'], 'es'],
  [['en-GB', 'es'], 'en'],
  [['', 'est', 'fr'], 'en'],
  [[], 'en'],
])('a browser that asks for %j is given %s', (tags, spoken) => {
  expect(firstSpoken(tags)).toBe(spoken);
});
