// A team's shield, one em in size, and its colours for whatever stands for it.

import type { JSX } from 'preact';
import { teamLook } from '#assets/teams.ts';
import { teamName } from '#web/text/teams.ts';

/** For a `style`. */
export function teamColours(team: number): Record<string, string> {
  const { main, light, ink } = teamLook(team);
  return { '--team': main, '--team-light': light, '--on-team': ink };
}

/** Unless it is `named`, it is an ornament beside the team's name. */
export function TeamMark({
  team,
  named = false,
}: {
  readonly team: number;
  readonly named?: boolean;
}): JSX.Element {
  const { main, light, emblem, ink } = teamLook(team);
  return (
    <svg
      class="team-mark"
      width="1em"
      height="1em"
      viewBox="-12.5 -12.3 25 25"
      role="img"
      aria-label={named ? teamName(team) : undefined}
      aria-hidden={!named}
    >
      <path
        d="M-10.5-9.5Q0-13 10.5-9.5V1Q10 8 0 12Q-10 8-10.5 1Z"
        fill={main}
        stroke={light}
        stroke-width="1.2"
      />
      <path d={emblem} fill={ink} transform="translate(0 -.6) scale(.7)" />
    </svg>
  );
}
