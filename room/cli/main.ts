// The `sala` command.

import { Command } from 'commander';
import { games } from '#common/games/index.ts';
import { printable } from '#common/protocol/printable.ts';
import { VERSION } from '#room/installation.ts';
import { checkMapFile, formatMapCheck } from '#room/maps/check.ts';
import { serveOptions } from './flags.ts';
import { serve } from './serve.ts';
import { printableLines } from './terminal.ts';

async function checkMap(file: string, { json }: { json?: boolean }): Promise<void> {
  const check = await checkMapFile(games, file);
  console.log(printableLines(json ? JSON.stringify(check) : formatMapCheck(check)));
  process.exitCode = check.ok ? 0 : 1;
}

const program = new Command('sala')
  .description('A multiplayer arcade for one room: start it, and share the link that it prints.')
  .version(VERSION)
  .configureOutput({
    // Commander puts its "Did you mean" on a second line.
    outputError: (text, write) => write(`${printable(text.trimEnd().replace('\n(Did you', ' (Did you'))}\n`),
  })
  .action(serve);
for (const option of serveOptions()) program.addOption(option);

program
  .command('map')
  .description('work with map files')
  .command('check')
  .description('say whether a map can be played, and exit with 1 if not')
  .argument('<file>', 'a YAML map')
  .option('--json', 'print one JSON object')
  .action(checkMap);

// A closed pipe, as after `sala | head`, is no reason to end everyone's match.
process.stdout.on('error', () => process.stdout.destroy());

await program.parseAsync();
