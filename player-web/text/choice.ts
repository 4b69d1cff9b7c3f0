// Which language the page speaks: the one that was chosen here before, or else the browser's.

import { effect } from '@preact/signals';
import { recall, remember } from '#web/storage/storage.ts';
import { LANGUAGES, type Language, language } from './catalogue.ts';

const STORED = 'language';

/** The first of these tags, such as `es-MX`, whose language the page has. */
export function firstSpoken(tags: readonly string[]): Language {
  const spoken = tags.flatMap((tag) =>
    LANGUAGES.filter((known) => known === tag.toLowerCase().split('-')[0]),
  );
  return spoken[0] ?? LANGUAGES[0];
}

export function chooseLanguage(chosen: Language): void {
  language.value = chosen;
  remember('browser', STORED, chosen);
}

export function adoptLanguage(): void {
  language.value = firstSpoken([recall('browser', STORED) ?? '', ...navigator.languages]);
  effect(() => {
    document.documentElement.lang = language.value;
  });
}
