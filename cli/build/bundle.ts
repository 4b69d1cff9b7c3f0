// Bundles a game's project into the files that `--game` loads. The bundler is the project's own, so that a host who
// only serves games need not install one.

import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Esbuild from 'esbuild';
import { BROWSER_TARGETS } from '#common/browsers.ts';
import {
  INTERFACE_VERSION,
  PAGE_CALLBACK,
  PAGE_MODULES,
  RULES_MODULES,
} from '#common/protocol/built-games.ts';
import { refused } from '#common/protocol/refusals.ts';
import { BUILD_FOLDER, type BuiltGame, MANIFEST_FILE, openBuiltGame, RULES_FILE } from '#room/built-games.ts';

const OPENING = 'function (require) { const module = { exports: {} };';
const CLOSING = 'return module.exports; }';
const PICTURES = ['.svg', '.png', '.jpg', '.jpeg', '.webp', '.gif'];

function bundlerOf(folder: string): typeof Esbuild {
  try {
    return createRequire(join(folder, 'package.json'))('esbuild');
  } catch {
    throw refused(
      'bad_option',
      'this folder has no esbuild. Run `npm install` in the folder that `sala new` wrote.',
    );
  }
}

/** A fault in the project throws a `RefusalError` with its file and line, and leaves no build to be served. */
export async function bundleGame(folder: string): Promise<BuiltGame> {
  if (!existsSync(join(folder, 'rules.ts')))
    throw refused(
      'bad_option',
      "this is not a game's folder, since it has no rules.ts. `sala new FOLDER` writes one.",
    );
  const { build } = bundlerOf(folder);
  const out = join(folder, BUILD_FOLDER);
  const shared = {
    absWorkingDir: folder,
    bundle: true,
    format: 'cjs',
    target: ['es2022', ...BROWSER_TARGETS],
    sourcemap: true,
    logLevel: 'silent',
    jsx: 'automatic',
    jsxImportSource: 'preact',
  } satisfies Esbuild.BuildOptions;
  await mkdir(out, { recursive: true });
  await rm(join(out, MANIFEST_FILE), { force: true });
  await writeFile(join(out, 'page.css'), '');
  try {
    await build({
      ...shared,
      entryPoints: ['./rules.ts'],
      outfile: join(out, RULES_FILE),
      external: [...RULES_MODULES],
      banner: { js: `export default ${OPENING}` },
      footer: { js: CLOSING },
    });
    await build({
      ...shared,
      entryPoints: ['./page'],
      outfile: join(out, 'page.js'),
      external: [...PAGE_MODULES],
      loader: Object.fromEntries(PICTURES.map((ending) => [ending, 'dataurl'])),
      banner: { js: `${PAGE_CALLBACK}(${OPENING}` },
      footer: { js: `${CLOSING});` },
    });
  } catch (error) {
    const { errors } = error as Partial<Esbuild.BuildFailure>;
    if (!errors) throw error;
    const lines = errors.map(({ location: at, text }) => (at ? `${at.file}:${at.line}: ${text}` : text));
    throw refused('bad_option', lines.join('; '));
  }
  await writeFile(join(out, MANIFEST_FILE), `${JSON.stringify({ interface: INTERFACE_VERSION })}\n`);
  return openBuiltGame(folder);
}
