// A room with the shipped games and maps, on a clock that the test moves.

import { games } from '#common/games/index.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import { startTestRoom } from '../support/test-room.ts';

const { library: maps } = await loadMapLibrary(games, [SHIPPED_MAPS]);

export const startShippedRoom = () => startTestRoom({ games, maps });
export type ShippedRoom = Awaited<ReturnType<typeof startShippedRoom>>;
