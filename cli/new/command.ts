// `sala new`: writes a game's project from a template.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { idFault } from '#common/game/faults.ts';
import { games } from '#common/games/index.ts';
import { refused } from '#common/protocol/refusals.ts';
import { TEMPLATES } from '#room/installation.ts';
import { causeOf } from '#room/store/data-folder.ts';
import { shellWord } from '../programs/process-tree.ts';
import { packSala } from './pack-sala.ts';
import { projectFiles } from './project-files.ts';

export function newCommand(): Command {
  return new Command('new')
    .description('write a project for a game of your own')
    .argument('<folder>', "its name is the game's id")
    .addOption(
      new Option('--template <name>', 'a real-time game with an avatar, or a card game')
        .choices(['avatar', 'cards'])
        .default('avatar'),
    )
    .action(writeProject);
}

async function writeProject(given: string, { template }: { template: string }): Promise<void> {
  const folder = resolve(given);
  const id = basename(folder);
  const fault = games.some((game) => game.id === id) ? `${id} comes with Sala` : idFault(id);
  if (fault) throw refused('bad_option', `the folder's name is the game's id, and ${fault}.`);
  if (
    existsSync(folder) &&
    !(statSync(folder).isDirectory() && readdirSync(folder).every((name) => name === '.git'))
  )
    throw refused('bad_option', `${given} is there already, and is not an empty folder.`);

  const title = id.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
  try {
    await mkdir(join(folder, 'vendor'), { recursive: true });
    const files = projectFiles(id, title, await packSala(join(folder, 'vendor')));
    for (const name of await readdir(join(TEMPLATES, template))) {
      const text = await readFile(join(TEMPLATES, template, name), 'utf8');
      files[name] = text.replaceAll('my-game', id).replaceAll('My game', title);
    }
    for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  } catch (error) {
    throw refused('bad_option', `${given} could not be written: ${causeOf(error)}.`);
  }
  console.log(`Wrote ${title}. To play it:\n\n  cd ${shellWord(given)}\n  npm install\n  npm run dev`);
}
