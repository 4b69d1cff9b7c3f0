import { expect, it } from 'vitest';
import { raycast } from '#common/games/raycast/game.ts';
import { drawn } from '#common/games/raycast/testing/arena.ts';
import { WorkerMaps } from '#room/cluster/map-payloads.ts';
import { recoveredFrom } from '#room/match/persistence/checkpoint.ts';

function onWorker(row: string): unknown {
  const shelf = new WorkerMaps(raycast);
  shelf.stock([{ id: 'own', name: 'Own', seats: 2, map: drawn(row) }]);
  return shelf.find('raycast', 'own').generate(0, 2);
}

it("gives a worker's matches, new or moved there, one object for each map", () => {
  const map = onWorker('@a@');
  expect(map).toEqual(drawn('@a@'));
  expect(onWorker('@a@')).toBe(map);
  expect(recoveredFrom({ state: '{}', map: JSON.stringify(map), chat: [] }).map).toBe(map);
  expect(onWorker('@k@')).toEqual(drawn('@k@'));
});
