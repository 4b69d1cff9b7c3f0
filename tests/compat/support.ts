// Asks MDN's data which of the oldest browsers lack a feature.

import { createRequire } from 'node:module';
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { OLDEST_BROWSERS } from '#common/browsers.ts';

export const mdn: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const BROWSERS = Object.entries({ ...OLDEST_BROWSERS, safari_ios: OLDEST_BROWSERS.safari });

const reaches = (version: string, since: unknown): boolean =>
  typeof since === 'string' && version.localeCompare(since.replace('≤', ''), 'en', { numeric: true }) >= 0;

/** Such as `chrome 125`, the first version that has it. MDN may know nothing of `feature`, and then none lacks it. */
export function lacking(feature: Identifier | undefined, prefixes: readonly string[] = []): string[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return BROWSERS.flatMap(([browser, version]) => {
    const ways: SimpleSupportStatement[] = [support[browser] ?? []]
      .flat()
      .filter((way) => !way.flags && !way.alternative_name && (!way.prefix || prefixes.includes(way.prefix)));
    const works = ways.some(
      (way) => reaches(version, way.version_added) && !reaches(version, way.version_removed),
    );
    return works ? [] : [`${browser} ${ways[0]?.version_added || 'never'}`];
  });
}

export function membersOf(feature: Identifier | undefined): [string, Identifier][] {
  return Object.entries(feature ?? {}).filter(([name]) => name !== '__compat');
}

/** Each feature that was found wanting, with the browsers that lack it. */
export class Gaps extends Map<string, string> {
  /** Where a name could mean several features, one that works everywhere clears it. */
  check(name: string, meanings: readonly (Identifier | undefined)[], prefixes?: readonly string[]): void {
    const [fewest] = meanings
      .filter((meaning) => meaning?.__compat)
      .map((meaning) => lacking(meaning, prefixes))
      .sort((a, b) => a.length - b.length);
    if (fewest?.length) this.set(name, fewest.join(', '));
  }
}
