// The catalogue of the host's screen, which is fetched with it.

import { catalogue } from '#web/text/catalogue.ts';
import { en } from './text.en.ts';
import { es } from './text.es.ts';

export const text = catalogue({ en, es });

export function problemText(code: string): string {
  const lines: Readonly<Record<string, string>> = text().refusals;
  return lines[code] ?? text().refused;
}
