// The page's list of games, in the order of their cards.

import { conquistaPage } from './conquista/index.ts';
import { type PageGame, pageGame } from './contract.ts';
import { noodlePage } from './noodle/index.ts';
import { raycastPage } from './raycast/index.ts';

/** The host's own are added as the page starts. */
export const pageGames: PageGame[] = [pageGame(conquistaPage), pageGame(raycastPage), pageGame(noodlePage)];
