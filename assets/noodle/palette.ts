// Every colour in Noodle Run. The street keeps to the dim violets; the bright ones are for what moves.

export const PALETTE = {
  ink: '#150d29',
  night: '#211845',
  indigo: '#30235c',
  violet: '#463177',
  plum: '#68408c',
  mauve: '#9a5099',
  rose: '#dc6690',
  coral: '#ff8f78',
  amber: '#ffb45e',
  gold: '#ffd84a',
  cream: '#fff5df',
  skin: '#ffcfa3',
  wood: '#a9613f',
  red: '#ec3b45',
  wine: '#96224b',
  pink: '#ff5fb0',
  blossom: '#ffb5d5',
  cyan: '#4fe8f0',
  blue: '#2c8cf0',
  navy: '#2150b0',
  orange: '#ff8a24',
  rust: '#c9501c',
  jade: '#3fdb94',
  pine: '#1b806f',
  steel: '#b5b4dc',
} as const;

/** Each ninja's colours, by seat. */
export const NINJA_COLOURS = [
  { main: PALETTE.blue, dark: PALETTE.navy, light: PALETTE.cyan },
  { main: PALETTE.orange, dark: PALETTE.rust, light: PALETTE.gold },
] as const;
