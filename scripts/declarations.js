// Writes the declarations of the package's entries to dist/types/. The compiler emits one for every module that they
// load, with its imports as written. Only those that their types reach are kept.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { attempt, fail, ROOT, TO_STDERR } from './run.js';

const EMITTED = join(ROOT, 'dist/emitted');
const KEPT = join(ROOT, 'dist/types');
/** An import of one of Sala's own modules, without its ending. */
const OWN_IMPORT = /(?<=from |import\()(['"])([.#][^'"]*)\.tsx?\1/g;
const STYLE_IMPORT = /^import '[^']*\.css';\n/gm;

/**
 * Copies a module's declarations and all that they import, with paths that any resolver can follow.
 * @param {string} module From the root, without its ending.
 * @returns {void}
 */
function keep(module) {
  const file = join(KEPT, `${module}.d.ts`);
  if (existsSync(file)) return;
  const folder = posix.dirname(module);
  /** @type {string[]} */
  const imported = [];
  const text = readFileSync(join(EMITTED, `${module}.d.ts`), 'utf8')
    .replace(STYLE_IMPORT, '')
    .replace(OWN_IMPORT, (_all, _quote, path) => {
      const target = path.startsWith('#')
        ? path.replace('#web', '#player-web').slice(1)
        : posix.join(folder, path);
      imported.push(target);
      return `'${posix.relative(folder, target).replace(/^(?!\.)/, './')}.js'`;
    });
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  for (const target of imported) keep(target);
}

/** @returns {Promise<void>} */
export async function buildDeclarations() {
  const args = ['node_modules/typescript/bin/tsc', '--project', 'sdk', '--outDir', EMITTED];
  if (!(await attempt(process.execPath, args, TO_STDERR))) fail('The declarations could not be built.');
  rmSync(KEPT, { recursive: true, force: true });
  for (const entry of ['sdk/index', 'sdk/sim', 'sdk/testing', 'common/game/index', 'player-web/games/page'])
    keep(entry);
  rmSync(EMITTED, { recursive: true });
}
