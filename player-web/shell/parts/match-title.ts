// What a match or a cup is called on the page.

import { CUP_TITLE, creatorIn, LADDER_TITLE, numberIn, QUEUE_TITLE } from '#common/protocol/given-names.ts';
import { MAIN_TABLE } from '#common/protocol/topics.ts';
import { text } from '#web/text/shell.ts';
import { shownName } from './shown-name.ts';

/** A title that nobody chose is in each reader's own language. */
export function matchTitle({ match, title }: { readonly match: string; readonly title: string }): string {
  if (match === MAIN_TABLE) return text().mainTable;
  if (title === QUEUE_TITLE) return text().queue.table;
  if (title === LADDER_TITLE) return text().queue.ladder.title;
  const [creator, number] = [creatorIn(title), numberIn(title)];
  if (creator) return text().setup.defaultTitle(shownName({ name: creator }));
  return number ? text().numberedTable(number) : title;
}

export function cupTitle({ title }: { readonly title: string }): string {
  return title === CUP_TITLE ? text().cup.title : title;
}
