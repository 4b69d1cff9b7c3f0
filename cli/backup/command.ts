// `sala backup` and `sala restore`.

import { createWriteStream, existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { printable } from '#common/protocol/printable.ts';
import { RefusalError, refused } from '#common/protocol/refusals.ts';
import { openBackup } from '#room/store/backup/backup.ts';
import { writeWhole } from '#room/store/backup/copy.ts';
import { restore } from '#room/store/backup/restore.ts';
import { causeOf } from '#room/store/data-folder.ts';
import { dataFolderOf, dataOption } from '../serve/flags.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'does not exist',
  EACCES: 'is closed to this user',
  EISDIR: 'is a folder',
};

export function backupCommand(): Command {
  return new Command('backup')
    .description('copy all that Sala keeps into one new file, whether or not it is running')
    .argument('<file>', 'such as sala-2027-01-31.db.gz')
    .addOption(dataOption())
    .action((file: string, _flags, command: Command) => backUp(resolve(file), dataFolderOf(command)));
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('check a backup, and put it in the data folder of a Sala that is stopped')
    .argument('<file>', 'what sala backup wrote')
    .addOption(dataOption())
    .action((file: string, _flags, command: Command) => bringBack(resolve(file), dataFolderOf(command)));
}

/** Rewords an error as a refusal that begins with `what`. */
function explain(what: string, file: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    if (error instanceof RefusalError && error.code === 'no_sqlite') throw error;
    const known = CAUSES[error.code ?? ''];
    throw refused('bad_data', `${what}: ${known ? `${error.path ?? file} ${known}` : causeOf(error)}`);
  };
}

async function backUp(file: string, folder: string): Promise<void> {
  if (existsSync(file)) throw refused('bad_option', `${file} exists already. Give the name of a new file`);
  if (!existsSync(dirname(file))) throw refused('bad_option', `there is no folder ${dirname(file)}`);
  await writeWhole(file, async (draft) =>
    pipeline(await openBackup(folder, dirname(file)), createWriteStream(draft)),
  ).catch(explain(`the data folder ${folder} cannot be backed up`, join(folder, 'sala.db')));
  console.log(printable(`Backed up ${folder} to ${file} (${(statSync(file).size / 1e6).toFixed(1)} MB).`));
}

async function bringBack(file: string, folder: string): Promise<void> {
  const { rounds, matches, replaced } = await restore(file, folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'in_use') throw refused('in_use', `a Sala is using ${folder}. Stop it first`);
    return explain(`${file} cannot be restored`, file)(error);
  });
  console.log(printable(`Restored into ${folder}. Results: ${rounds}. Open matches: ${matches}.`));
  if (replaced) console.log(printable(`What was there before is in ${replaced}.`));
}
