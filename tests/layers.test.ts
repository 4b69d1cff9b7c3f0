// Imports point one way, types included, and the platform names no game. docs/contributing/architecture.md has why.

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };

/** From the top down. A file imports from its own folder and from lower rows, but not from beside it. */
const LAYERS = [
  ['cli/'],
  ['sdk/'],
  ['room/http/'],
  ['room/cluster/', 'room/adapters/'],
  ['room/room.ts'],
  ['room/lobby/'],
  ['room/match/'],
  ['room/people/'],
  ['room/maps/'],
  ['room/store/'],
  ['room/'],
  ['broker/', 'player-web/'],
  ['assets/', 'common/'],
];
/** These run in a browser, and the server has no use for them. */
const PAGE = /^(player-web|assets)\//;
const GAME = /^(?:common|player-web)\/games\/([^/]+)\//;
const OWNED = /^(?:(?:common|player-web)\/games|assets(?!\/shell\/))\/([^/]+)\//;
const ENTRIES = { 'sala/game': 'common/game/index.ts', 'sala/page': 'player-web/games/page.ts' };
const MAY_NAME_GAMES = /^((common|player-web)\/games\/index\.ts|sdk\/games\.ts|room\/adapters\/)/;
const TEST = /\.test\.ts$|\/testing\//;

function placeOf(file: string) {
  const row = LAYERS.findIndex((folders) => folders.some((folder) => file.startsWith(folder)));
  return { row, folder: LAYERS[row]?.find((folder) => file.startsWith(folder)) };
}

/** Why `file` may not import `target`, if it may not. */
function faultOf(file: string, target: string): string | undefined {
  const [from, to] = [placeOf(file), placeOf(target)];
  if (from.row < 0) return undefined;
  if (to.row < 0) return TEST.test(file) || !/^(tests|bench)\//.test(target) ? undefined : 'it is for tests';
  const isArt = file.startsWith('assets/') && Object.values(ENTRIES).includes(target);
  if (from.folder !== to.folder && to.row <= from.row && !isArt) return 'it is not in a lower layer';
  if (TEST.test(file)) return undefined;
  if (PAGE.test(target) && !PAGE.test(file)) return 'it belongs to the page';
  const [own, named] = [GAME.exec(file)?.[1], GAME.exec(target)?.[1]];
  if (named && named !== own && !MAY_NAME_GAMES.test(file)) return 'it belongs to one game';
  const author = OWNED.exec(file)?.[1];
  if (!author || author === OWNED.exec(target)?.[1] || Object.values(ENTRIES).includes(target))
    return undefined;
  return 'a game uses only sala/game and sala/page';
}

function importsOf(file: string): string[] {
  const specifiers = readFileSync(file, 'utf8').matchAll(
    /(?:from |import\(?\s*)'((?:[.#]|sala\/(?:game|page))[^']*)'/g,
  );
  return [...specifiers].map(([, specifier]) => {
    if (specifier in ENTRIES) return ENTRIES[specifier];
    const alias = manifest.imports[specifier.replace(/\/.*/, '/*')];
    const path = alias
      ? specifier.replace(/^[^/]*\//, alias.slice(0, -1))
      : posix.join(file, '..', specifier);
    return posix.normalize(path);
  });
}

test.each([
  ['room/store/a.ts', 'room/match/b.ts'],
  ['room/cluster/a.ts', 'room/adapters/b.ts'],
  ['player-web/a.ts', 'room/room.ts'],
  ['room/room.ts', 'player-web/a.ts'],
  ['room/lobby/a.ts', 'common/games/noodle/game.ts'],
  ['common/games/noodle/a.ts', 'common/games/raycast/b.ts'],
  ['common/games/noodle/a.ts', 'common/match/match.ts'],
  ['common/games/noodle/a.ts', 'common/game/random.ts'],
  ['common/games/noodle/a.ts', 'player-web/games/page.ts'],
  ['player-web/games/noodle/a.ts', 'player-web/hud/clock.tsx'],
  ['cli/main.ts', 'tests/support/child.ts'],
])('%s may not import %s', (file, target) => {
  expect(faultOf(file, target)).toBeDefined();
});

test('no file imports what it may not', () => {
  const listed = execFileSync('git', ['ls-files', '-co', '--exclude-standard', '*.ts', '*.tsx', '*.js'], {
    encoding: 'utf8',
  });
  const edges = listed
    .split('\n')
    .filter(existsSync)
    .flatMap((file) => importsOf(file).map((target) => [file, target]));
  expect(edges).toContainEqual(['cli/serve/room-service.ts', 'room/room.ts']);
  const faults = edges.filter(([file, target]) => faultOf(file, target));
  expect(faults.map(([file, target]) => `${file} imports ${target}: ${faultOf(file, target)}`)).toEqual([]);
});
