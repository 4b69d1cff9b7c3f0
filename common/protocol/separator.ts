export const SEPARATORS = ['comma', 'semicolon'] as const;
export type Separator = (typeof SEPARATORS)[number];

/** What a spreadsheet expects between the columns of a CSV on this computer: a semicolon in Spain, and a comma in Mexico. */
export function usualSeparator(): Separator {
  return (0.5).toLocaleString().includes(',') ? 'semicolon' : 'comma';
}
