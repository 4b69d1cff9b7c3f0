export const SEPARATORS = ['comma', 'semicolon'] as const;
export type Separator = (typeof SEPARATORS)[number];

/** What a spreadsheet expects between the columns of a CSV there: a semicolon in Spain, and a comma in Mexico. */
export function separatorFor(locale?: string): Separator {
  return (0.5).toLocaleString(locale).includes(',') ? 'semicolon' : 'comma';
}
