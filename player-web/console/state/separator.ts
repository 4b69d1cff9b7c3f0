// What parts the columns of the host's CSV files. A spreadsheet expects a semicolon wherever numbers have a decimal comma.

import { signal } from '@preact/signals';
import { type Separator, usualSeparator } from '#common/protocol/separator.ts';
import { recall, remember } from '#web/storage/storage.ts';

const ITEM = 'csvSeparator';
const chosen = recall('browser', ITEM);

export const separator = signal<Separator>(
  chosen === 'comma' || chosen === 'semicolon' ? chosen : usualSeparator(),
);

export function chooseSeparator(choice: Separator): void {
  separator.value = choice;
  remember('browser', ITEM, choice);
}
