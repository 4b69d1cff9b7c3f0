// Loads a game that was built apart from Sala, and lends it the page's own modules.

import * as signals from '@preact/signals';
import * as preact from 'preact';
import * as hooks from 'preact/hooks';
import * as jsx from 'preact/jsx-runtime';
import * as rules from 'sala/game';
import { type GameModule, PAGE_CALLBACK, type PAGE_MODULES } from '#common/protocol/built-games.ts';
import { definePage, type OwnPage } from '#web/games/define-page.tsx';
import { defineScheme } from '#web/input/scheme.ts';
import { stickControls } from '#web/input/stick-controls.ts';
import { catalogue } from '#web/text/catalogue.ts';

/** Only what a card needs, until a screen is opened. A built game looks each name up as it uses it. */
const page = { catalogue, definePage, defineScheme, stickControls };
const modules: Record<(typeof PAGE_MODULES)[number], object | undefined> = {
  'sala/game': rules,
  'sala/page': page,
  phaser: undefined,
  preact,
  'preact/hooks': hooks,
  'preact/jsx-runtime': jsx,
  '@preact/signals': signals,
};

function lend(name: string): object {
  const module = modules[name as keyof typeof modules];
  if (module) return module;
  throw new Error(
    `Import ${name} only from the module that \`screens\` loads, or from those that it imports.`,
  );
}

async function fetchScreenModules(): Promise<void> {
  const [whole, phaser] = await Promise.all([import('./whole-page.ts'), import('phaser')]);
  Object.assign(page, whole);
  modules.phaser = phaser.default;
}

function attach<Tag extends 'script' | 'link'>(
  tag: Tag,
  fields: Partial<HTMLElementTagNameMap[Tag]>,
  url: string,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const onerror = (): void => reject(new Error(`${url} could not be loaded.`));
    document.head.append(
      Object.assign(document.createElement(tag), fields, { onload: () => resolve(), onerror }),
    );
  });
}

/** One at a time. A classic script, since a contest's page opens from a disk, where no module loads. */
export async function loadGame(folder: string): Promise<OwnPage> {
  let module: GameModule<OwnPage> | undefined;
  Object.assign(window, { [PAGE_CALLBACK]: (given: typeof module) => (module = given) });
  const [src, href] = [`${folder}/page.js`, `${folder}/page.css`];
  await Promise.all([attach('script', { src }, src), attach('link', { rel: 'stylesheet', href }, href)]);
  const game = module?.(lend).default;
  if (!game?.rules) throw new Error('page.ts must have `export default definePage(…)`.');
  return { ...game, load: () => fetchScreenModules().then(game.load) };
}
