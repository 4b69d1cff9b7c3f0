// Every file in targets/ is a target, by its name.

import { readdirSync } from 'node:fs';

const FOLDER = new URL('../targets/', import.meta.url);

export const TARGETS: readonly string[] = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -'.ts'.length));

export const moduleOf = (name: string): string => new URL(`${name}.ts`, FOLDER).href;
