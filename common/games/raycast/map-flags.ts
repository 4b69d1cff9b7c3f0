// What a map needs for capture the flag: for each of two teams one flag and a spawn point, all joined without a key.

import { FLAGS, SYMBOLS, TEAM_SPAWNS, type Tile } from './map.ts';
import { cellsWhere, flood, needsNoKey, type Plan, UNREACHED } from './map-areas.ts';

export const FLAG_FEATURE = 'flags';

export interface Lack {
  readonly code: 'no_flag' | 'second_flag' | 'no_team_spawn' | 'flag_cut_off';
  readonly team: number;
  /** The cell's index, where one is at fault. */
  readonly index?: number;
}

export function lacksForFlags(plan: Plan): Lack[] {
  const find = (wanted: Tile | undefined): number[] => cellsWhere(plan, (tile) => tile === wanted);
  const teams = FLAGS.map((flag, team) => ({ team, flags: find(flag), spawns: find(TEAM_SPAWNS[team]) }));
  const reaches = teams.flatMap(({ spawns }) => (spawns.length > 0 ? [flood(plan, spawns, needsNoKey)] : []));
  return teams.flatMap(({ team, flags: [flag, second], spawns }) => {
    const lacks: Lack[] = [];
    if (flag === undefined) lacks.push({ code: 'no_flag', team });
    else if (reaches.some((steps) => steps[flag] === UNREACHED))
      lacks.push({ code: 'flag_cut_off', team, index: flag });
    if (second !== undefined) lacks.push({ code: 'second_flag', team, index: second });
    if (spawns.length === 0) lacks.push({ code: 'no_team_spawn', team });
    return lacks;
  });
}

/** What must be done about it, to follow "capture the flag needs". */
export function sayLack({ code, team }: Lack): string {
  const [flag, spawn] = [SYMBOLS[FLAGS[team] ?? 'flag_0'], SYMBOLS[TEAM_SPAWNS[team] ?? 'spawn_0']];
  return {
    no_flag: `a flag for team ${team} (${flag})`,
    second_flag: `only one flag for team ${team} (${flag})`,
    no_team_spawn: `a spawn point for team ${team} (${spawn})`,
    flag_cut_off: `a way to the flag of team ${team} (${flag}) that both teams can take without a key`,
  }[code];
}
