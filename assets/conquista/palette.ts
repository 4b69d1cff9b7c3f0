// Every colour in Conquista.

export const PALETTE = {
  ink: '#2f2530',
  cream: '#fff8e6',
  gold: '#ffc93c',
  alarm: '#ff4632',
  deep: '#27607c',
  sea: '#2f7a92',
  shoal: '#4299a5',
  lagoon: '#6dbcb6',
  foam: '#d5f0e2',
  sand: '#f0e0ac',
  earth: '#b48a58',
  timber: '#7d5638',
  meadow: '#cbd48c',
  grass: '#aec577',
  wheat: '#e8cf7a',
  leaf: '#74a458',
  pine: '#467c55',
  stone: '#e9dfca',
  rock: '#b3a598',
} as const;

/** A side's cloth, roofs and land. */
export interface Colours {
  readonly main: string;
  readonly dark: string;
  readonly light: string;
}

export const DYES = {
  blue: { main: '#2b74f0', dark: '#1a47a8', light: '#8dbcff' },
  red: { main: '#e23b35', dark: '#9c2028', light: '#ff9a8c' },
  yellow: { main: '#f5c211', dark: '#96690a', light: '#ffe55c' },
  violet: { main: '#9447dd', dark: '#5e2899', light: '#d0a4ff' },
  green: { main: '#0ca678', dark: '#08654f', light: '#78e6bf' },
  orange: { main: '#fa7d19', dark: '#ac4a0b', light: '#ffbd7d' },
  pink: { main: '#f467b8', dark: '#a92f78', light: '#ffb9e0' },
  black: { main: '#4a4c5e', dark: '#272835', light: '#b4b7cc' },
} as const satisfies Record<string, Colours>;

/** For what belongs to nobody. */
export const UNDYED: Colours = { main: '#ab9878', dark: '#75664f', light: '#d9ccb0' };
