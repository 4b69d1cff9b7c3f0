// The page's first module. The game that a link names is on its way while the rest of the page starts.

import { pageGames } from './games/index.ts';
import { fetchAhead } from './shell/state/games.ts';

fetchAhead(pageGames.find(({ id }) => location.hash.split(/[/?]/).includes(id))?.id);
