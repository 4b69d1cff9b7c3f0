// A published map's id. It is plain ASCII whatever the name, so it is safe in a topic and in a URL.

import { createHash } from 'node:crypto';
import { foldMapName } from '#common/maps/name.ts';

/** A name in other scripts can spell out far longer. */
const MAX_STEM_LENGTH = 40;

/** Names that differ only in letter case, spaces or hyphens have one id. A hash stands for what ASCII lacks. */
export function idFromName(name: string): string {
  const folded = foldMapName(name);
  const words = folded
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .match(/[a-z0-9]+/g);
  const stem = words?.join('-').slice(0, MAX_STEM_LENGTH) ?? 'map';
  if (stem === folded) return stem;
  return `${stem}-${createHash('sha256').update(folded).digest('hex').slice(0, 8)}`;
}
