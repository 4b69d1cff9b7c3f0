import { ordinal, rate, rating } from 'openskill';
import { expect, it } from 'vitest';
import { skillsAfter } from './skill.ts';

const KNOWN = { ana: rating({ mu: 30, sigma: 4 }), di: rating({ mu: 20, sigma: 6 }) };
const skillOf = (person: string) => KNOWN[person] ?? rating();
const on = (team: number, place: number, person: string, deserted = false) => ({
  person,
  team,
  place,
  deserted,
});
const after = (...entrants) =>
  Object.fromEntries(skillsAfter(entrants, skillOf).map(([{ person }, skill]) => [person, skill]));

it('rates teams as OpenSkill does', () => {
  const [[ana, ben], [cy, di]] = rate([['ana', 'ben'].map(skillOf), ['cy', 'di'].map(skillOf)]);
  expect(after(on(1, 1, 'ana'), on(1, 1, 'ben'), on(0, 2, 'cy'), on(0, 2, 'di'))).toEqual({
    ana,
    ben,
    cy,
    di,
  });
});

it('gives a loss to whoever left a team that won, and rates that team as the smaller', () => {
  const skills = after(on(0, 1, 'ben'), on(1, 2, 'cy'), on(1, 2, 'ed'), on(0, 3, 'flo', true));
  const full = after(on(0, 1, 'ben'), on(0, 1, 'flo'), on(1, 2, 'cy'), on(1, 2, 'ed'));
  expect(skills.flo).toEqual(full.cy);
  expect(ordinal(skills.ben)).toBeGreaterThan(ordinal(full.ben));
});

it('leaves alone a rating that played on both teams', () => {
  const skills = after(on(0, 1, 'ana'), on(0, 1, 'level 2'), on(1, 2, 'di'), on(1, 2, 'level 2'));
  expect(Object.keys(skills)).toEqual(['ana', 'di']);
});
