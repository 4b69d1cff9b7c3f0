// What a line of the standings is called on the page.

import type { Leader } from '#common/protocol/api.ts';
import { levelIn } from '#common/protocol/given-names.ts';
import { text } from '#web/text/shell.ts';

export function leaderName({ name, bot }: Pick<Leader, 'name' | 'bot'>): string {
  const level = bot && levelIn(name);
  return level ? text().levelBot(level) : name;
}
