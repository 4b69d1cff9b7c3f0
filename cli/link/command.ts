// `sala link`: prints the links of a running Sala, which keeps its secrets out of any output but a terminal.

import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { withPassword } from '#common/protocol/password.ts';
import { refused } from '#common/protocol/refusals.ts';
import { hostLink } from '#room/http/host-token.ts';
import { pageLinks } from '#room/http/links.ts';
import { causeOf } from '#room/store/data-folder.ts';
import { formatLinks } from '../serve/banner.ts';
import { dataOption } from '../serve/flags.ts';
import { RUNNING_FILE, type Running, runningSchema } from '../serve/running-file.ts';

export function linkCommand(): Command {
  return new Command('link')
    .description("print the players' and the host's links of the Sala that is running")
    .addOption(dataOption())
    .action(printLinks);
}

async function printLinks(flags: { data: string }, command: Command): Promise<void> {
  // As in `sala --data FOLDER link`.
  const outer =
    command.parent?.getOptionValueSource('data') === 'cli' && command.parent.getOptionValue('data');
  const folder = resolve(outer || flags.data);
  const none = `no Sala is running with the data folder ${folder}`;
  let running: Running;
  try {
    running = runningSchema.parse(JSON.parse(await readFile(join(folder, RUNNING_FILE), 'utf8')));
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? error.code : undefined;
    if (code === 'ENOENT') throw refused('offline', `${none}. Start one, or name its folder with --data.`);
    if (code === 'EACCES')
      throw refused('offline', `this user may not read ${folder}. Run this as Sala's user.`);
    // What JSON.parse says would quote the file.
    const cause = code === undefined ? 'it is damaged' : causeOf(error);
    throw refused(
      'offline',
      `${join(folder, RUNNING_FILE)} cannot be read: ${cause}. Restart Sala to write it again.`,
    );
  }
  if (!isAlive(running.pid))
    throw refused('offline', `${none}. The last one was killed, or the machine went down.`);

  const { password, hostToken } = running;
  const pages = pageLinks(running);
  const links = {
    links: pages.map((page) => withPassword(page, password)),
    hostLink: withPassword(hostLink(pages[0] ?? '', hostToken), password),
    colour: process.stdout.isTTY && process.stdout.hasColors(),
  };
  console.log(`Players open:\n\n${formatLinks(links)}`);
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'EPERM';
  }
}
