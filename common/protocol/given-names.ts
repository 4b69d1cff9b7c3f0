// The names that the server makes up. They are English on the wire, and the page reads them back to say
// them in its own language.

export function titleFor(creator: string): string {
  return `${creator}'s table`;
}

export function creatorIn(title: string): string | undefined {
  return /^(.+)'s table$/.exec(title)?.[1];
}

/** Of a table that the host has dealt. */
export function numberedTitle(number: number): string {
  return `Table ${number}`;
}

export function numberIn(title: string): string | undefined {
  return /^Table (\d+)$/.exec(title)?.[1];
}

/** In the standings, where the built-in bots of a level are one. */
export function levelName(level: number): string {
  return `Level ${level} bot`;
}

export function levelIn(name: string): string | undefined {
  return /^Level (\d) bot$/.exec(name)?.[1];
}
