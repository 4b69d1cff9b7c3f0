import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkMapFile, formatMapCheck } from '#cli/map/check.ts';
import { games } from '#common/games/index.ts';
import { loadMapLibrary } from '#room/maps/library.ts';

const GOOD = `game: conquista
size: [600, 400]
cities:
  - { x: 100, y: 200, start: true }
  - { x: 500, y: 200, start: true }
`;
const BROKEN = GOOD.replace('x: 500', 'x: far');
const CAUSE = '5:10: x of city 1 must be a whole number from 0 to 4000, but it is "far"';

async function folderOf(files: Record<string, string>): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'sala-maps-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), text);
  }
  return folder;
}

describe('the library', () => {
  test('holds the generators, and every map below a folder', async () => {
    const folder = await folderOf({
      'a.yaml': GOOD,
      ['deep/er/El Cañón.YML'.normalize('NFD')]: GOOD,
      'notes.txt': 'not a map',
      '._a.yaml': '\0\x05',
    });
    const { library, problems } = await loadMapLibrary(games, [folder]);
    expect(problems).toEqual([]);
    expect(library.list().filter((map) => !map.generated)).toEqual([
      { game: 'conquista', id: 'a', name: 'a', seats: 2, features: [], generated: false, published: false },
      {
        game: 'conquista',
        id: 'El Cañón',
        name: 'El Cañón',
        seats: 2,
        features: [],
        generated: false,
        published: false,
      },
    ]);
    const file = library.find('conquista', 'a');
    expect(file?.generate(1, 2)).toMatchObject({ width: 600 });
    expect(file?.generate(1, 2)).toBe(file?.generate(2, 2));
    expect(library.find('conquista', 'symmetric')?.seats).toBe(8);
    expect(library.find('other', 'a')).toBeUndefined();
  });

  test('reports each bad file on a line, and loads the rest', async () => {
    const first = await folderOf({ 'same.yaml': `name: First\n${GOOD}` });
    const folder = await folderOf({
      'bad\x1b.yaml': BROKEN,
      'same.yml': GOOD,
      'symmetric.yaml': GOOD,
      'z.yaml': GOOD,
    });
    await symlink(folder, join(folder, 'circle'));
    await symlink('knot.yaml', join(folder, 'knot.yaml'));
    const { library, problems } = await loadMapLibrary(games, [first, join(folder, 'absent'), folder]);
    expect(problems.map((line) => line.slice(folder.length + 1))).toEqual([
      'absent:1:1: cannot be read: there is no such file or folder',
      'knot.yaml:1:1: cannot be read: its symbolic links form a loop',
      `bad\\u001b.yaml:${CAUSE}`,
      `same.yml:1:1: the id "same" is taken by ${join(first, 'same.yaml')}: rename this file`,
      'symmetric.yaml:1:1: the id "symmetric" is taken by a generated map: rename this file',
    ]);
    expect(library.list().flatMap((map) => (map.generated ? [] : map.name))).toEqual(['First', 'z']);
  });

  test("has the shipped maps, and every game's default", async () => {
    const { library, problems } = await loadMapLibrary(games, [join(import.meta.dirname, '../../maps')]);
    expect(problems).toEqual([]);
    expect(library.find('conquista', 'classic')).toMatchObject({ name: 'Classic', seats: 8 });
    for (const game of games) expect(library.find(game.id, game.maps.default)).toBeDefined();
  });
});

describe('checking one file', () => {
  test('gives the facts of a playable map', async () => {
    const check = await checkMapFile(games, join(await folderOf({ 'duel.yaml': GOOD }), 'duel.yaml'));
    expect(check).toMatchObject({
      ok: true,
      game: 'conquista',
      width: 600,
      height: 400,
      warnings: [],
      errors: [],
    });
    expect(formatMapCheck(check)).toBe(
      'duel is a playable conquista map: 600 by 400, up to 2 players, 2 cities, 2 starts.',
    );
  });

  test('gives the file, line and cause of a fault', async () => {
    const file = join(await folderOf({ 'bad.yaml': BROKEN }), 'bad.yaml');
    const check = await checkMapFile(games, file);
    expect(check).toMatchObject({ ok: false, game: 'conquista', width: null, errors: [`${file}:${CAUSE}`] });
    expect(formatMapCheck(check)).toBe(`error: ${file}:${CAUSE}\nThis map cannot be played.`);
  });

  test.each([
    ['absent.yaml', 'no such file'],
    ['.', 'not a file'],
    ['huge.yaml', 'larger than'],
  ])('refuses %s', async (name, cause) => {
    const folder = await folderOf({ 'huge.yaml': GOOD.padEnd(3_000_000) });
    const check = await checkMapFile(games, join(folder, name));
    expect(check).toMatchObject({ ok: false, game: null, errors: [expect.stringContaining(cause)] });
  });
});
