// A personal code, which makes another browser or key the same person. It is read from a card and typed by a child.

/** Without 0, 1, I, L and O, which are taken for each other. Ten of them are 49 bits. */
export const CODE_SYMBOLS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 10;

/** As it is printed, however it was typed: in any letter case, and with any spaces or dashes. */
export function formatCode(typed: string): string {
  const symbols = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '');
  return `${symbols.slice(0, CODE_LENGTH / 2)}-${symbols.slice(CODE_LENGTH / 2)}`;
}
