// Text by language. A language is a member of `Language` and one more object in each catalogue, so a
// missing translation is a type error.

import { signal } from '@preact/signals';

export type Language = 'en' | 'es';

export const language = signal<Language>('en');

/** Returns the reader of a catalogue. A component or effect that calls it follows `language`. */
export function catalogue<Text>(texts: Readonly<Record<Language, Text>>): () => Text {
  return () => texts[language.value];
}
