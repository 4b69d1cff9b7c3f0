// What a match is called on the page.

import { MAIN_TABLE } from '#common/protocol/topics.ts';
import { text } from '#web/text/shell.ts';

/** A main table goes by the same name for everyone, in their own language. */
export function matchTitle({ match, title }: { readonly match: string; readonly title: string }): string {
  return match === MAIN_TABLE ? text().mainTable : title;
}
