// The `sala` command.

import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { printable } from '#common/protocol/printable.ts';
import { RefusalError } from '#common/protocol/refusals.ts';
import { VERSION } from '#room/installation.ts';
import { arenaCommand } from './arena/command.ts';
import { backupCommand, restoreCommand } from './backup/command.ts';
import { botCommand } from './bot/command.ts';
import { buildCommand } from './build/command.ts';
import { devCommand } from './dev/command.ts';
import { ownGamesOption } from './game-name.ts';
import { linkCommand } from './link/command.ts';
import { healthCommand } from './link/health.ts';
import { CHILD_COMMAND, serveParent } from './load/child-server.ts';
import { loadCommand } from './load/command.ts';
import { checkMapFile, formatMapCheck } from './map/check.ts';
import { mosquittoRulesCommand } from './mosquitto-rules/command.ts';
import { newCommand } from './new/command.ts';
import { swallowedFlags } from './npm-flags.ts';
import { loadGames } from './own-games.ts';
import { replayCommand } from './replay/command.ts';
import { withoutSecrets } from './secrets.ts';
import { serve } from './serve/command.ts';
import { type ServeFlags, serveOptions } from './serve/flags.ts';
import { simCommand } from './sim/command.ts';
import { printableLines } from './terminal.ts';
import { watchCommand } from './watch/command.ts';
import { workerCommand } from './worker/command.ts';

function fail(error: unknown): never {
  if (!(error instanceof RefusalError)) throw error;
  return program.error(`error: ${error.message.replace(/[^.?]$/, '$&.')}`);
}

async function checkMap(file: string, { json }: { json?: boolean }): Promise<void> {
  const check = await checkMapFile(games, file);
  console.log(printableLines(json ? JSON.stringify(check) : formatMapCheck(check)));
  process.exitCode = check.ok ? 0 : 1;
}

const program = new Command('sala')
  .description('A multiplayer arcade for one room: start it, and share the link that it prints.')
  .version(VERSION)
  // A flag after a subcommand is the subcommand's, though `sala` has one of that name.
  .enablePositionalOptions()
  .configureOutput({
    outputError(text, write) {
      // Commander puts its "Did you mean" on a second line.
      const line = text.trimEnd().replace('\n(Did you', ' (Did you');
      write(`${printable(process.stderr.isTTY ? line : withoutSecrets(line))}\n`);
    },
  })
  .action((flags: ServeFlags, command: Command) => {
    const [stray] = command.args;
    if (stray === undefined) return serve(games, flags, command);
    // It may be the rest of a secret that lacked its quotes.
    if (['password', 'hostToken'].some((name) => command.getOptionValueSource(name) === 'cli')) {
      return command.error(
        'error: an argument belongs to no flag. Put quotes round a value that has spaces.',
      );
    }
    const names = command.commands
      .map((one) => one.name())
      .filter((name) => name !== CHILD_COMMAND)
      .join(', ');
    return command.error(`error: there is no command '${stray}'. The commands are ${names}.`);
  });
const games = await loadGames(process.argv.slice(2)).catch(fail);
for (const option of serveOptions()) program.addOption(option);

program
  .command('map')
  .description('work with map files')
  .command('check')
  .description('say whether a map can be played, and exit with 1 if not')
  .argument('<file>', 'a YAML map')
  .option('--json', 'print one JSON object')
  .addOption(ownGamesOption())
  .action(checkMap);

for (const command of [
  linkCommand(),
  healthCommand(),
  backupCommand(),
  restoreCommand(),
  workerCommand(games),
  mosquittoRulesCommand(),
  arenaCommand(games),
  botCommand(games),
  simCommand(games),
  replayCommand(),
  newCommand(),
  devCommand(),
  buildCommand(),
  watchCommand(games),
  loadCommand(games, fileURLToPath(import.meta.url)),
]) {
  program.addCommand(command.copyInheritedSettings(program));
}
program.command(CHILD_COMMAND, { hidden: true }).action(() => serveParent(games));

// Last, so that no subcommand inherits it. The action above has better words for them.
program.allowExcessArguments();

// A closed pipe, as after `sala | head`, is no reason to end everyone's match.
process.stdout.on('error', () => process.stdout.destroy());

const swallowed = swallowedFlags(program, process.argv.slice(2));
if (swallowed) {
  console.error(swallowed);
  process.exit(1);
}

await program.parseAsync().catch(fail);
