// The compressed copies that the build puts beside the page's files, and which of them a client takes.

/** Best first. Browsers offer brotli only over TLS and on localhost, so on a LAN it is gzip that counts. */
export const ENCODINGS = [
  { name: 'br', ending: '.br' },
  { name: 'gzip', ending: '.gz' },
] as const;

export type Encoding = (typeof ENCODINGS)[number];

/** From an `Accept-Encoding` header, most wanted first. */
export function acceptedEncodings(header = ''): Encoding[] {
  const weights = new Map(
    header.split(',').map((entry) => {
      const [name = '', weight = 'q=1'] = entry.split(';').map((part) => part.trim().toLowerCase());
      return [name, Number(weight.replace('q=', ''))];
    }),
  );
  const weightOf = ({ name }: Encoding): number => weights.get(name) ?? weights.get('*') ?? 0;
  return ENCODINGS.filter((encoding) => weightOf(encoding) > 0).sort((a, b) => weightOf(b) - weightOf(a));
}
