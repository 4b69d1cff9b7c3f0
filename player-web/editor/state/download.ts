// Hands the open map to the browser as a file.

import { saveFile } from '#web/storage/save-file.ts';
import type { MapExport } from '../contract.ts';
import type { AnyMap, Sheet } from './sheet.ts';

function save({ name }: AnyMap, suffix: string, content: string): void {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['map'];
  saveFile(words.join('-') + suffix, new Blob([content], { type: 'application/yaml' }));
}

export function download(sheet: Sheet): void {
  const map = sheet.document.settled.peek();
  save(map, '.yaml', sheet.craft.format.write(map));
  sheet.markSaved(map);
}

/** Another format may lose something, so the map does not count as saved. */
export function downloadAs(sheet: Sheet, format: MapExport): void {
  const map = sheet.document.settled.peek();
  save(map, format.suffix, format.write(map));
}
