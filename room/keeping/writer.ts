// Writes a batch of the archive's entries to the store, in one transaction.

import { forgetCheckpoint, saveCheckpoint } from '../store/checkpoints.ts';
import { forgetPlacement, savePlacement } from '../store/placements.ts';
import { addChunk, beginRound, endRound, pruneReplays } from '../store/rounds.ts';
import type { Statement } from '../store/sqlite.ts';
import type { Store } from '../store/store.ts';
import type { BatchWriter, Ending, Entry } from './archive.ts';

export function storeWriter(store: Store, replayBudget: number): BatchWriter {
  async function conclusion(game: string, { round, at, result, entrants }: Ending): Promise<Statement[]> {
    // A write may have reached the disk and still have reported a failure.
    if (await store.rounds.hasEnded(round)) return [];
    const ratings = await store.ratings.after(game, entrants);
    return [endRound(round, at, result), ...ratings, ...pruneReplays(replayBudget)];
  }

  return async (batch) => {
    const statements = batch.flatMap(statementsOf);
    const last = batch.at(-1);
    if (last?.ending) statements.push(...(await conclusion(last.address.game, last.ending)));
    await store.data.write(statements);
  };
}

function statementsOf({ address, checkpoint, opening, chunk, placement }: Entry): Statement[] {
  return [
    ...(opening ? [beginRound(opening)] : []),
    ...(chunk ? addChunk(chunk) : []),
    ...(checkpoint ? saveCheckpoint(checkpoint) : []),
    ...(checkpoint === null ? forgetCheckpoint(address) : []),
    ...(placement ? [savePlacement(address, placement)] : []),
    ...(placement === null ? [forgetPlacement(address)] : []),
  ];
}
