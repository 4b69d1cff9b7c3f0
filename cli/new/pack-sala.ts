// Packs the Sala that is running. A project depends on that tarball, since the name `sala` on npm is not ours, and a clone
// or a cache may move.

import { exec } from 'node:child_process';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { MANIFEST, ROOT_FOLDER } from '#room/installation.ts';

/** Gives the name of the file that it has put in `folder`. */
export async function packSala(folder: string): Promise<string> {
  const copy = await mkdtemp(join(tmpdir(), 'sala-pack-'));
  try {
    const roots = MANIFEST.files
      .filter((path) => !path.startsWith('!'))
      .map((path) => path.replace(/\/.*/, ''));
    for (const root of new Set([...roots, 'README.md', 'LICENSE']))
      await cp(join(ROOT_FOLDER, root), join(copy, root), { recursive: true });
    // npm would run `prepare`, which needs the sources.
    await writeFile(join(copy, 'package.json'), JSON.stringify({ ...MANIFEST, scripts: undefined }, null, 2));
    await promisify(exec)('npm pack --silent', { cwd: copy });
    const name = `sala-${MANIFEST.version}.tgz`;
    await cp(join(copy, name), join(folder, name));
    return name;
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}
