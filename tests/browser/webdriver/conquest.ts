// One order in Conquista, given by the mouse.

import { expect } from '@playwright/test';
import { boardIn, boardOf, layoutOf, toScreen } from '#web/games/conquista/board.ts';
import type { Visitor } from './visitor.ts';

/** Sends troops from a city of the seat's to another's, until `latest`, the room's word, shows them on the march. */
export async function sendTroops(
  visitor: Visitor,
  seat: number,
  latest: () => { state; map },
): Promise<void> {
  const size = await visitor.size();
  const board = boardIn(boardOf(latest().map), size);
  const { cities } = latest().state;
  for (const isOwn of [true, false]) {
    const { id } = cities.find(({ owner }) => (owner === seat) === isOwn);
    await visitor.clickAt(toScreen(layoutOf(board, size), board.cities[id]));
  }
  await expect
    .poll(() => latest().state.moves.map(({ owner }) => owner), { intervals: [50] })
    .toContain(seat);
}
