// Fortaleza, as the platform sees it: a first-person deathmatch on a grid.

import type { Game } from '#common/game/contract.ts';
import { bots } from './bots.ts';
import { admit, CLEAN_TALLY, forfeit } from './lives.ts';
import { mapFormat } from './map-format.ts';
import { migrations } from './migrations.ts';
import { meritsOf, outcome, tallyOf } from './outcome.ts';
import { reference } from './reference.ts';
import { sight } from './seat-view.ts';
import { settingsSchema } from './settings.ts';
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
  tickRate: TICK_RATE,
  settings: settingsSchema,
  maps: { default: 'keep', generators: {}, format: mapFormat },
  fields: { view: viewFields, event: eventFields },
  steering,
  lateEntry: {
    allowed: ({ lives }) => lives === 'unlimited',
    enter(round, seat, emit, earlier?: Tally) {
      admit(round, seat, earlier);
      emit({ type: 'spawned', seat });
    },
    figures: ({ state }, seat) => tallyOf(playerAt(state, seat)?.avatar ?? CLEAN_TALLY),
    merits: meritsOf,
  },
  sight,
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
