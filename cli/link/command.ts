// `sala link`: prints the links of a running Sala, which keeps its secrets out of any output but a terminal.

import { Command } from 'commander';
import { withPassword } from '#common/protocol/password.ts';
import { hostLink } from '#room/http/host-token.ts';
import { pageLinks } from '#room/http/links.ts';
import { formatLinks } from '../serve/banner.ts';
import { dataFolderOf, dataOption } from '../serve/flags.ts';
import { readRunning } from '../serve/running-file.ts';

export function linkCommand(): Command {
  return new Command('link')
    .description("print the players' and the host's links of the Sala that is running")
    .addOption(dataOption())
    .action(printLinks);
}

async function printLinks(_flags: object, command: Command): Promise<void> {
  const running = await readRunning(dataFolderOf(command));
  const { password, hostToken } = running;
  const pages = pageLinks(running);
  const links = {
    links: pages.map((page) => withPassword(page, password)),
    hostLink: withPassword(hostLink(pages[0] ?? '', hostToken), password),
    colour: process.stdout.isTTY && process.stdout.hasColors(),
  };
  console.log(`Players open:\n\n${formatLinks(links)}`);
}
