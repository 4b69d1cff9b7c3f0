// Users' text stays text: what a name may not hold, and how to show it where it turns up anyway.

/** Control characters, halves of a character, line separators, and the marks that reorder text. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;

/** The text with whatever could steer a terminal spelt out. */
export function printable(text: string): string {
  const spell = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(new RegExp(UNPRINTABLE, 'gu'), spell);
}
