import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { DataFolder } from './data-folder.ts';
import { PRIVATE_FILE, PRIVATE_FOLDER } from './permissions.ts';

/** Copies something damaged to where a person can look at it, before it leaves the database. Gives the path. */
export async function setAside(
  data: DataFolder,
  name: string,
  content: string | Uint8Array | AsyncIterable<string | Uint8Array>,
): Promise<string> {
  const folder = join(data.path, 'set-aside');
  const file = join(folder, `${Date.now()}-${name.replace(/[^\w.-]/g, '_')}`);
  await mkdir(folder, { recursive: true, mode: PRIVATE_FOLDER });
  await writeFile(file, content, { mode: PRIVATE_FILE });
  return file;
}
