// A folder of entries as pupils hand them in: a file or a folder for each. One that cannot be run still takes part, and
// loses every game with the reason.

import type { Stats } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { MAX_NAME_LENGTH } from '#common/protocol/limits.ts';
import { refused } from '#common/protocol/refusals.ts';
import { causeOf } from '#room/store/data-folder.ts';
import { shellWord } from '../programs/process-tree.ts';
import type { ProgramEntrant } from './entrants.ts';

const MAX_ENTRIES = 200;
/** Folders inside folders, as unpacking an archive makes them. */
const MAX_DEPTH = 3;
const NODE = shellWord(process.execPath);
const RUNNERS: Readonly<Record<string, string>> = {
  '.py': process.platform === 'win32' ? 'python' : 'python3',
  '.js': NODE,
  '.mjs': NODE,
  '.cjs': NODE,
  '.sh': 'sh',
};
/** What systems and editors leave lying about. */
const LITTER = /^([.~]|__MACOSX$|__pycache__$|node_modules$|venv$|thumbs\.db$|desktop\.ini$)|~$/i;
const PAPERWORK = /(?<!\.(py|js))\.(txt|md|pdf|docx?|odt|csv|xlsx?|ods|html?|json|ya?ml|png|jpe?g)$/i;
const MAIN = /^(bot|main|index|run)\./i;

export interface HandIns {
  readonly entrants: ProgramEntrant[];
  /** Files that are plainly no entry. */
  readonly skipped: string[];
}

interface Found {
  readonly path: string;
  readonly stats: Stats | undefined;
}

/** By name, in an order that is the same on every system. */
async function list(folder: string): Promise<Found[]> {
  const names = (await readdir(folder)).filter((name) => !LITTER.test(name));
  const paths = names
    .sort((a, b) => (a.normalize() < b.normalize() ? -1 : 1))
    .map((name) => join(folder, name));
  return Promise.all(paths.map(async (path) => ({ path, stats: await stat(path).catch(() => undefined) })));
}

function commandFor({ path, stats }: Found): string | undefined {
  const ending = extname(path).toLowerCase();
  const file = shellWord(`./${basename(path)}`);
  if (!stats?.isFile()) return undefined;
  if (RUNNERS[ending]) return `${RUNNERS[ending]} ${file}`;
  return ending === '' && stats.mode & 0o111 ? file : undefined;
}

function whyNot({ path }: Found): string {
  const name = basename(path);
  if (/\.(zip|rar|7z|tar|t?gz)$/i.test(name)) return `${name} is an archive. Unpack it`;
  if (/\.(py|js)\.\w+$/i.test(name))
    return `${name} has a second ending. Save it as plain text, named ${name.replace(/\.\w+$/, '')}`;
  return `${name} is no program. An entry is a .py, .js or .sh file, or an executable with no ending`;
}

async function launchOf(found: Found, depth = 0): Promise<Omit<ProgramEntrant, 'name'>> {
  const broken = (cause: string): Omit<ProgramEntrant, 'name'> => ({ command: '', broken: cause });
  if (!found.stats?.isDirectory()) {
    const command = commandFor(found);
    return command ? { command, cwd: dirname(found.path), home: found.path } : broken(whyNot(found));
  }
  const inside = await list(found.path);
  const programs = inside.filter(commandFor);
  const mains = programs.filter(({ path }) => MAIN.test(basename(path)));
  const [main, another] = mains.length > 0 ? mains : programs;
  if (main && another)
    return broken(
      `its folder has both ${basename(main.path)} and ${basename(another.path)}. Call the one to run bot${extname(main.path)}, and give the other a name of its own`,
    );
  if (main) return { command: commandFor(main) ?? '', cwd: found.path, home: found.path };
  const [only, ...others] = inside.filter(({ path }) => !PAPERWORK.test(path));
  if (only && others.length === 0 && depth < MAX_DEPTH) return launchOf(only, depth + 1);
  return broken('its folder has no .py, .js or .sh file');
}

/** Without what a page or a terminal could not show. */
function nameOf({ path, stats }: Found): string {
  const stem = stats?.isDirectory() ? basename(path) : basename(path).replace(/(\.(py|js))?\.\w+$/i, '');
  const plain = stem
    .normalize()
    .replace(/[\p{C}\s]+/gu, ' ')
    .trim();
  return [...plain].slice(0, MAX_NAME_LENGTH).join('').trim() || 'entry';
}

export async function readHandIns(folder: string): Promise<HandIns> {
  const all = await list(resolve(folder)).catch((error: unknown) => {
    throw refused('bad_option', `--entrants: ${folder} cannot be read: ${causeOf(error)}.`);
  });
  const entries = all.filter(({ path, stats }) => stats?.isDirectory() || !PAPERWORK.test(path));
  if (entries.length === 0) throw refused('bad_option', `--entrants: ${folder} holds no program.`);
  if (entries.length > MAX_ENTRIES)
    throw refused('bad_option', `--entrants: ${folder} holds over ${MAX_ENTRIES} entries.`);
  const entrants = entries.map(async (found) => {
    const launch = await launchOf(found).catch((error: unknown) => ({ command: '', broken: causeOf(error) }));
    return { name: nameOf(found), stdio: true, ...launch };
  });
  const skipped = all.filter((found) => !entries.includes(found)).map(({ path }) => basename(path));
  return { entrants: await Promise.all(entrants), skipped };
}
