// `sala build`: builds the game whose project is the current folder.

import { Command } from 'commander';
import { bundleGame } from './bundle.ts';

export function buildCommand(): Command {
  return new Command('build')
    .description('build the game in this folder, for `sala --game`')
    .action(async () => {
      const { id } = await bundleGame(process.cwd());
      console.log(`Built ${id}. To serve it: npx sala --game .`);
    });
}
