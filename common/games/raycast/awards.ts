// What a player of Fortaleza can be praised for.

import { atLeast } from 'sala/game';
import type { Tally } from './view.ts';

export const awards = {
  runner: ({ captures }: Tally): number => captures,
  defender: ({ defences }: Tally): number => atLeast(defences, 2),
  slayer: ({ kills }: Tally): number => atLeast(kills, 3),
  untouchable: ({ kills, deaths }: Tally): number => (deaths === 0 ? atLeast(kills, 2) : 0),
  hoarder: ({ treasure }: Tally): number => atLeast(treasure, 100),
};

export type RaycastAward = keyof typeof awards;
