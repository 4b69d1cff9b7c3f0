// Which spawn points are a team's: those that the map gives it, or else one sector of all that the map has.

import type { Cell, Layout } from './layout.ts';
import { TEAM_SPAWNS } from './map.ts';
import type { RaycastState } from './state.ts';

export function spawnsOf(
  { spawns }: Layout,
  { teams, sectors }: Pick<RaycastState, 'teams' | 'sectors'>,
  team: number | null,
): readonly Cell[] {
  if (team === null || spawns.length < teams.length) return spawns;
  const given = teams.map((one) => spawns.filter(({ tile }) => tile === TEAM_SPAWNS[one.team]));
  if (given.every(({ length }) => length > 0)) return given[team] ?? spawns;

  const middle = (axis: keyof Cell): number =>
    spawns.reduce((sum, cell) => sum + cell[axis], 0) / spawns.length;
  const [row, column] = [middle('row'), middle('column')];
  const turns = (cell: Cell): number =>
    (1 + sectors + Math.atan2(cell.row - row, cell.column - column) / (2 * Math.PI)) % 1;
  const round = spawns.map((cell) => ({ cell, turns: turns(cell) })).sort((a, b) => a.turns - b.turns);
  // As many for each team. Any that are left over lie between two sectors.
  const first = Math.floor((team * spawns.length) / teams.length);
  return round.slice(first, first + Math.floor(spawns.length / teams.length)).map(({ cell }) => cell);
}
