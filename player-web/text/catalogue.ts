// Text by language. A language is a member of `LANGUAGES` and one more object in each catalogue, so a
// missing translation is a type error.

import { signal } from '@preact/signals';

/** The first is for a browser that asks for none of them. */
export const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

export const language = signal<Language>(LANGUAGES[0]);

/** Returns the reader of a catalogue. A component or effect that calls it follows `language`. */
export function catalogue<Text>(texts: Readonly<Record<Language, Text>>): () => Text {
  return () => texts[language.value];
}
