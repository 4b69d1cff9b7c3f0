// Fortaleza, as the platform sees it: a first-person shooter on a grid.

import type { Game } from 'sala/game';
import { awards } from './awards.ts';
import { bots } from './bots.ts';
import { admit, CLEAN_TALLY, forfeit } from './lives.ts';
import { FLAG_FEATURE } from './map-flags.ts';
import { mapFormat } from './map-format.ts';
import { migrations } from './migrations.ts';
import { meritsOf, outcome, tallyOf, teams } from './outcome.ts';
import { reference } from './reference.ts';
import { sight } from './seat-view.ts';
import { livesOf, settingsSchema } from './settings.ts';
import { sketch } from './sketch.ts';
import { playerAt, type RaycastTypes, viewOf } from './state.ts';
import { steering } from './steering.ts';
import { setup, step } from './step.ts';
import { SEATS, TICK_RATE } from './tuning.ts';
import { eventFields, type Tally, viewFields } from './view.ts';

export type { RaycastTypes };

export const raycast: Game<RaycastTypes> = {
  id: 'raycast',
  seats: SEATS,
  cupRound: { size: 6, settings: { lives: 'unlimited', timeLimit: 3 }, minutes: 'timeLimit' },
  tickRate: TICK_RATE,
  ticksPerTurn: 3,
  settings: settingsSchema,
  maps: { default: 'keep', generators: {}, format: mapFormat },
  fields: { view: viewFields, event: eventFields },
  steering,
  lateEntry: {
    allowed: (settings) => livesOf(settings) === null,
    enter(round, seat, emit, earlier?: Tally, team?: number) {
      admit(round, seat, team ?? null, earlier);
      emit({ type: 'spawned', seat });
    },
    figures({ state }, seat) {
      const player = playerAt(state, seat);
      return player ? tallyOf(player) : CLEAN_TALLY;
    },
    merits: meritsOf,
  },
  sight,
  teams,
  modes: [{ when: { mode: 'flag' }, teams: 2, needs: FLAG_FEATURE, map: 'bastions' }],
  awards,
  bots,
  migrations,
  reference,
  setup,
  step,
  forfeit,
  view: viewOf,
  outcome,
  isOut: ({ state }, seat) => playerAt(state, seat)?.avatar.status === 'out',
  timeLimit: ({ timeLimit }) => 60 * timeLimit,
  sketch,
  publicDelay: ({ delay }) => delay,
};
