// Reads Prometheus text back, for `sala load`.

/** By series as it is written, such as `sala_players_seated{game="x"}`. */
export type Scrape = ReadonlyMap<string, number>;

export function parseMetrics(text: string): Scrape {
  const samples = text.matchAll(/^(\w+(?:\{.*\})?) (\S+)$/gm);
  return new Map(Array.from(samples, ([, series = '', value]) => [series, Number(value)]));
}
