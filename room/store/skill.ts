// How a round changes the skills of those who played it, by OpenSkill.

import { type Rating, rate } from 'openskill';
import type { Entrant } from '#common/match/conclusion.ts';

export type SkillOf = (person: string) => Rating;

/** Once for each person whom it rates. `entrants` are best first. */
export function skillsAfter(entrants: readonly Entrant[], skillOf: SkillOf): [Entrant, Rating][] {
  const firstOf = (one: Entrant): boolean => one === entrants.find(({ person }) => person === one.person);
  // Two keys of one person, or two bots of one level, count once, at the better place.
  if (entrants[0]?.team === undefined)
    return rated(
      entrants.filter(firstOf).map((one) => [one]),
      skillOf,
    );

  const teams = [...new Set(entrants.map(({ team }) => team))].map((team) => {
    const everyone = entrants.filter((one) => one.team === team);
    const stayers = everyone.filter(({ deserted }) => !deserted);
    return stayers.length > 0 ? stayers : everyone;
  });
  // Rated alone against whole teams, a deserter would be expected to lose, and it would cost them next to nothing.
  const deserters = entrants
    .filter((one) => !teams.flat().includes(one))
    .flatMap((deserter) => {
      const beaten = teams.map((team) => (team[0]?.team === deserter.team ? [deserter, ...team] : team));
      return rated(beaten, skillOf).filter(([one]) => one === deserter);
    });
  // A rating that is on two teams has both won and lost.
  const oneSided = ({ person, team }: Entrant): boolean =>
    entrants.every((other) => other.person !== person || other.team === team);
  return [...rated(teams, skillOf), ...deserters].filter(([one]) => firstOf(one) && oneSided(one));
}

/** Each group has the place of its first. */
function rated(groups: readonly (readonly Entrant[])[], skillOf: SkillOf): [Entrant, Rating][] {
  if (groups.length < 2) return [];
  const skills = rate(
    groups.map((group) => group.map(({ person }) => skillOf(person))),
    { rank: groups.map(([first]) => first?.place ?? 0) },
  ).flat();
  return groups.flat().map((one, at) => [one, skills[at] ?? skillOf(one.person)]);
}
