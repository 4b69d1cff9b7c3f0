// Writes a batch of the archive's entries to the store, in one transaction.

import { FORGET_UNUSED_MAPS, forgetCheckpoint, saveCheckpoint, saveMaps } from './checkpoints.ts';
import { saveCup } from './cups.ts';
import { forgetPlacement, savePlacement } from './placements.ts';
import { pruneReplays } from './replay-budget.ts';
import { addChunk, beginRound, endRound, linkRound } from './rounds.ts';
import type { Statement } from './sqlite.ts';
import type { Store } from './store.ts';
import type { BatchWriter, Write } from './write-queue.ts';

export function storeWriter(store: Store, replayBudget: number): BatchWriter {
  let pruning = Promise.resolve();

  /** What the rounds that end in it change for their players. */
  async function recordsAfter(batch: readonly Write[]): Promise<Statement[]> {
    const endings = batch.flatMap(({ address, ending }) =>
      address && ending ? { ...ending, game: address.game } : [],
    );
    if (endings.length === 0) return [];
    // A write may have reached the disk and still have reported a failure.
    const ended = await store.rounds.endedAmong(endings.map(({ round }) => round));
    const first = endings.filter((one) => one === endings.find(({ round }) => round === one.round));
    const fresh = first.filter(({ round }) => !ended.has(round));
    const links = fresh.flatMap(({ round, game, result }) =>
      result ? linkRound(round, game, result, store.people) : [],
    );
    return [...links, ...(await store.ratings.after(fresh))];
  }

  return async (batch) => {
    // Before any wait, during which the archive may take a checkpoint out of an entry.
    const cups = new Map(batch.flatMap(({ cup }) => (cup ? [[cup.id, cup]] : [])));
    const statements = [...batch.flatMap(statementsOf), ...[...cups.values()].map(saveCup)];
    const maps = batch.flatMap(({ checkpoint }) => checkpoint?.map ?? []);
    if (maps.length > 0 || batch.some(({ checkpoint }) => checkpoint === null)) {
      statements.push(FORGET_UNUSED_MAPS);
    }
    const [newMaps, records] = await Promise.all([saveMaps(store.data, maps), recordsAfter(batch)]);
    await store.data.write([...newMaps, ...statements, ...records]);
    if (batch.some(({ ending }) => ending)) {
      // No result waits for it. The data folder tells the host of a refusal, and the next ending tries again.
      pruning = pruning.then(() => pruneReplays(store.data, replayBudget)).catch(() => undefined);
    }
  };
}

function statementsOf({ address, checkpoint, opening, chunk, ending, placement }: Write): Statement[] {
  if (!address) return [];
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
