// Opens the games that were built apart from Sala. Their code runs in this process, with all its rights.

import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Game } from '#common/game/contract.ts';
import { gameFault } from '#common/game/faults.ts';
import * as shared from '#common/game/index.ts';
import { type GameModule, INTERFACE_VERSION } from '#common/protocol/built-games.ts';
import { RefusalError, refused } from '#common/protocol/refusals.ts';

export const BUILD_FOLDER = 'dist';
export const MANIFEST_FILE = 'game.json';
export const RULES_FILE = 'rules.mjs';
export const PAGE_FILES = ['page.js', 'page.css'] as const;

export interface GameBuild {
  /** Of its project or package. */
  readonly folder: string;
  /** Of all its files. */
  readonly hash: string;
  /** They are held, so that a new build cannot part the page from the rules that are running. */
  readonly pageFiles: Readonly<Record<string, string>>;
}

export interface BuiltGame extends Game {
  readonly build: GameBuild;
}

export function builtGames(games: readonly Game[]): BuiltGame[] {
  return games.filter((game): game is BuiltGame => 'build' in game);
}

/** Empty when there are none. Whatever must be the same build as another adds it to Sala's own. */
export function stampOf(games: readonly Game[]): string {
  const stamps = builtGames(games).map(({ build }) => build.hash);
  return stamps.length > 0 ? hash('sha256', stamps.sort().join()).slice(0, 12) : '';
}

/** `path` is a folder, or the name of a package that is installed in the current one. */
export async function openBuiltGame(path: string): Promise<BuiltGame> {
  const fail = (cause: string): RefusalError =>
    refused('bad_option', `the game ${path} cannot be used: ${cause}.`);
  const folder = [resolve(path), resolve('node_modules', path)].find(existsSync);
  if (!folder) throw fail('there is no such folder, and no package of that name is installed here');
  const read = (name: string): Promise<string> =>
    readFile(join(folder, BUILD_FOLDER, name), 'utf8').catch(() => {
      throw fail(`it has no ${BUILD_FOLDER}/${name}. Run \`npm run build\` in its folder`);
    });
  try {
    const version = JSON.parse(await read(MANIFEST_FILE)).interface;
    if (version !== INTERFACE_VERSION)
      throw fail(
        `it was built for version ${version} of the game interface, and this Sala has ${INTERFACE_VERSION}. Build it again with this Sala`,
      );
    const texts = await Promise.all([...PAGE_FILES, RULES_FILE].map(read));
    const build = {
      folder,
      hash: hash('sha256', texts.join('')).slice(0, 12),
      pageFiles: Object.fromEntries(PAGE_FILES.map((name, at) => [name, texts[at] ?? ''])),
    };
    // So that a fault is reported with the author's own file and line.
    process.setSourceMapsEnabled(true);
    const url = `${pathToFileURL(join(folder, BUILD_FOLDER, RULES_FILE))}?${build.hash}`;
    const module: { default: GameModule<Game> } = await import(/* @vite-ignore */ url);
    const game = module.default(() => shared).default;
    const fault = gameFault(game);
    if (fault || !game) throw fail(`${fault}`);
    return { ...game, build };
  } catch (error) {
    if (error instanceof RefusalError) throw error;
    const [, where] =
      /\n\s+at (?:.*\()?(?:.*[/\\])?([^/\\]+\.tsx?:\d+)/.exec((error as Error).stack ?? '') ?? [];
    throw fail(`${error}${where ? ` (${where})` : ''}`);
  }
}
