// Conquista, as the platform sees it: grow cities, send troops, and be the last one left.

import type { Game } from 'sala/game';
import { awards } from './awards.ts';
import { bots } from './bots.ts';
import { commands } from './commands.ts';
import { sight } from './fog.ts';
import { mapFormat } from './map-format.ts';
import { migrations } from './migrations.ts';
import { outcome, teams } from './outcome.ts';
import { reference } from './reference.ts';
import { settingsSchema } from './settings.ts';
import { sketch } from './sketch.ts';
import { type ConquistaTypes, setup, viewOf } from './state.ts';
import { forfeit, step } from './step.ts';
import { symmetric } from './symmetric.ts';
import { SEATS, TICK_RATE } from './tuning.ts';
import { eventFields, viewFields } from './view.ts';

export type { ConquistaTypes };

export const conquista: Game<ConquistaTypes> = {
  id: 'conquista',
  seats: SEATS,
  cupRound: { size: 4, settings: { timeLimit: 3 }, minutes: 'timeLimit' },
  tickRate: TICK_RATE,
  ticksPerTurn: 15,
  settings: settingsSchema,
  maps: { default: 'symmetric', generators: { symmetric }, format: mapFormat },
  fields: { view: viewFields, event: eventFields },
  commands,
  sight,
  teams,
  awards,
  bots,
  migrations,
  reference,
  setup,
  step: ({ state }, _inputs, emit) => step(state, emit),
  forfeit: ({ state }, seat, emit) => forfeit(state, seat, emit),
  view: ({ state }) => viewOf(state),
  outcome,
  isOut: ({ state }, seat) => state.players.some((player) => player.seat === seat && player.out !== null),
  timeLimit: ({ timeLimit }) => 60 * timeLimit,
  sketch,
};
