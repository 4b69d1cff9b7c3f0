// What tells four teams apart in every game: a colour family, and an emblem for those who cannot rely on colour. The first
// two meet most often, so one is very light and the other very dark.

export interface TeamLook {
  readonly main: string;
  readonly dark: string;
  readonly light: string;
  /** An SVG path about (0, 0), 20 across, and the colour that it has on `main`. */
  readonly emblem: string;
  readonly ink: string;
}

const [BLACK, WHITE] = ['#231a10', '#fff8e6'];

export const SUN =
  'M0-11L2.3-5.5L7.8-7.8L5.5-2.3L11 0L5.5 2.3L7.8 7.8L2.3 5.5L0 11L-2.3 5.5L-7.8 7.8L-5.5 2.3L-11 0L-5.5-2.3L-7.8-7.8L-2.3-5.5Z';
export const HEART = 'M0 10C-16-1-7-14 0-5C7-14 16-1 0 10Z';

const TEAM_LOOKS: readonly [TeamLook, ...TeamLook[]] = [
  {
    main: '#ffc91f',
    dark: '#8f5f08',
    light: '#ffe97a',
    emblem: SUN,
    ink: BLACK,
  },
  {
    main: '#2450d0',
    dark: '#142b7c',
    light: '#7d9ff2',
    emblem: 'M4-9.5A10 10 0 1 0 9.5 4A7.9 7.9 0 1 1 4-9.5Z',
    ink: WHITE,
  },
  {
    main: '#3cc264',
    dark: '#10603a',
    light: '#98eab0',
    emblem: 'M0-11L6-3H3L9 6H2V11H-2V6H-9L-3-3H-6Z',
    ink: BLACK,
  },
  {
    main: '#d92d72',
    dark: '#831447',
    light: '#ff9fc8',
    emblem: HEART,
    ink: WHITE,
  },
];

export function teamLook(team: number): TeamLook {
  return TEAM_LOOKS[team] ?? TEAM_LOOKS[0];
}
