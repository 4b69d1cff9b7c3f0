// The page's list of games, in the order of their cards.

import { conquistaPage } from './conquista/index.ts';
import { type PageGame, pageGame } from './contract.ts';

export const pageGames: readonly PageGame[] = [pageGame(conquistaPage)];
