// Users' text stays text: what a name may not hold, and how to show it where it turns up anyway.

/** Control characters, halves of a character, line separators, and the marks that reorder text. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;

/** The text with whatever could steer a terminal spelt out. */
export function printable(text: string): string {
  const spell = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(new RegExp(UNPRINTABLE, 'gu'), spell);
}

/** They take up room and show nothing, though Unicode counts them as symbols: the empty Braille cell, and two more. */
export const BLANKS = /[\u2800\uFFFC\u{1D159}]/gu;
const VISIBLE = /[^\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]/u;

/** Whether it will do as a name or a title: it shows something, and is all printable. */
export function isLegible(text: string): boolean {
  return VISIBLE.test(text.replace(BLANKS, '')) && !UNPRINTABLE.test(text);
}
