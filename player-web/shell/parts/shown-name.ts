// What a player is called on the page. A name that Sala made up is in each reader's own language.

import { ANONYMOUS, levelIn } from '#common/protocol/given-names.ts';
import { text } from '#web/text/shell.ts';

export function shownName({ name, bot }: { readonly name: string; readonly bot?: boolean }): string {
  const level = bot && levelIn(name);
  if (level) return text().levelBot(level);
  return name === ANONYMOUS ? text().anonymous : name;
}
