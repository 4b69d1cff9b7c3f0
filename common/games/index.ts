// The one list of games that the platform knows.

import type { Game } from '#common/game/contract.ts';
import { conquista } from './conquista/game.ts';
import { noodle } from './noodle/game.ts';
import { raycast } from './raycast/game.ts';

export const games: readonly Game[] = [conquista, raycast, noodle];
