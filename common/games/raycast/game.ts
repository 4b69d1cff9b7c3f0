// Fortaleza, as the platform sees it: a first-person deathmatch on a grid.

import type { Game } from '#common/game/contract.ts';
import { bots } from './bots.ts';
import { admit, forfeit } from './lives.ts';
import { mapFormat } from './map-format.ts';
import { outcome } from './outcome.ts';
import { reference } from './reference.ts';
import { settingsSchema } from './settings.ts';
import { sketch } from './sketch.ts';
import { type RaycastTypes, viewOf } from './state.ts';
import { steering } from './steering.ts';
import { setup, step } from './step.ts';
import { SEATS, TICK_RATE } from './tuning.ts';
import { eventFields, viewFields } from './view.ts';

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
    enter(round, seat, emit) {
      admit(round, seat);
      emit({ type: 'spawned', seat });
    },
  },
  bots,
  reference,
  setup,
  step,
  forfeit,
  view: viewOf,
  outcome,
  sketch,
  publicDelay: ({ delay }) => delay,
};
