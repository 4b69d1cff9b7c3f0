// Hands the open map to the browser as a file.

import type { MapExport } from '../contract.ts';
import type { AnyMap, Sheet } from './sheet.ts';

/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MS = 60_000;

function save({ name }: AnyMap, suffix: string, content: string): void {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['map'];
  const href = URL.createObjectURL(new Blob([content], { type: 'application/yaml' }));
  Object.assign(document.createElement('a'), { href, download: words.join('-') + suffix }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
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
