// Writes a batch of the archive's entries to the store, in one transaction.

import { FORGET_UNUSED_MAPS, forgetCheckpoint, saveCheckpoint, saveMaps } from '../store/checkpoints.ts';
import { forgetPlacement, savePlacement } from '../store/placements.ts';
import { addChunk, beginRound, endRound, pruneReplays } from '../store/rounds.ts';
import type { Statement } from '../store/sqlite.ts';
import type { Store } from '../store/store.ts';
import type { BatchWriter, Entry } from './archive.ts';

export function storeWriter(store: Store, replayBudget: number): BatchWriter {
  async function ratingsAfter(batch: readonly Entry[]): Promise<Statement[]> {
    const endings = batch.flatMap(({ address, ending }) => (ending ? { ...ending, game: address.game } : []));
    if (endings.length === 0) return [];
    // A write may have reached the disk and still have reported a failure.
    const ended = await store.rounds.endedAmong(endings.map(({ round }) => round));
    const fresh = endings.filter(({ round }) => !ended.has(round) && ended.add(round));
    return store.ratings.after(fresh);
  }

  return async (batch) => {
    // Before any wait, during which the archive may take a checkpoint out of an entry.
    const statements = batch.flatMap(statementsOf);
    const maps = batch.flatMap(({ checkpoint }) => checkpoint?.map ?? []);
    if (maps.length > 0 || batch.some(({ checkpoint }) => checkpoint === null)) {
      statements.push(FORGET_UNUSED_MAPS);
    }
    if (batch.some(({ ending }) => ending)) statements.push(...pruneReplays(replayBudget));
    const [newMaps, ratings] = await Promise.all([saveMaps(store.data, maps), ratingsAfter(batch)]);
    await store.data.write([...newMaps, ...statements, ...ratings]);
  };
}

function statementsOf({ address, checkpoint, opening, chunk, ending, placement }: Entry): Statement[] {
  return [
    ...(opening ? [beginRound(opening)] : []),
    ...(chunk ? addChunk(chunk) : []),
    ...(ending ? [endRound(ending.round, ending.at, ending.result)] : []),
    ...(checkpoint ? [saveCheckpoint(checkpoint)] : []),
    ...(checkpoint === null ? forgetCheckpoint(address) : []),
    ...(placement ? [savePlacement(address, placement)] : []),
    ...(placement === null ? [forgetPlacement(address)] : []),
  ];
}
