// `sala backup` and `sala restore`.

import { createWriteStream, existsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { printable } from '#common/protocol/printable.ts';
import { RefusalError, refused } from '#common/protocol/refusals.ts';
import { openBackup } from '#room/store/backup/backup.ts';
import { restore } from '#room/store/backup/restore.ts';
import { writeWhole } from '#room/store/backup/scratch.ts';
import { causeOf } from '#room/store/data-folder.ts';
import { dataFolderOf, dataOption } from '../serve/flags.ts';
import { interruption } from '../signals.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'does not exist',
  EACCES: 'is closed to this user',
  EISDIR: 'is a folder',
};

const NO_ROOM = /ENOSPC|EFBIG|EDQUOT|disk is full|disk I\/O/;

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

/** Rewords an error as a refusal that begins with `what`. `into` is the folder that was being written. */
function explain(what: string, file: string, into: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    if (error instanceof RefusalError && ['no_sqlite', 'bad_option'].includes(error.code)) throw error;
    const known = CAUSES[error.code ?? ''];
    const path = error.syscall === 'mkdtemp' ? into : (error.path ?? file);
    const hint = NO_ROOM.test(causeOf(error)) ? `. Is there room in ${into}?` : '';
    throw refused('bad_data', `${what}: ${known ? `${path} ${known}` : causeOf(error)}${hint}`);
  };
}

/** By `exit`, at which unfinished files are deleted. */
function exitOnStop(): void {
  interruption().addEventListener('abort', () => process.exit());
}

async function backUp(file: string, folder: string): Promise<void> {
  const [into, exists] = [
    dirname(file),
    refused('bad_option', `${file} exists already. Give the name of a new file`),
  ];
  if (existsSync(file)) throw exists;
  if (!existsSync(into)) throw refused('bad_option', `there is no folder ${into}`);
  exitOnStop();
  await writeWhole(file, async (draft) => {
    await pipeline(await openBackup(folder, into), createWriteStream(draft));
    if (existsSync(file)) throw exists;
  }).catch(explain('no backup was made', join(folder, 'sala.db'), into));
  console.log(
    printable(
      `Backed up ${folder} to ${file} (${Math.ceil(statSync(file).size / 1000).toLocaleString('en')} kB).`,
    ),
  );
}

async function bringBack(file: string, folder: string): Promise<void> {
  exitOnStop();
  const { rounds, matches, replaced } = await restore(file, folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'in_use') throw refused('in_use', `a Sala is using ${folder}. Stop it first`);
    return explain(`${file} cannot be restored`, file, folder)(error);
  });
  console.log(printable(`Restored into ${folder}. Results: ${rounds}. Open matches: ${matches}.`));
  if (replaced) console.log(printable(`What was there before is in ${replaced}.`));
}
