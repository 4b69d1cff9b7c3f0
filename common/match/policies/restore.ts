// The policies that outlast a process.

import { CupPolicy } from './cup.ts';
import { DealPolicy } from './deal.ts';
import { LadderPolicy } from './ladder.ts';
import { QueuePolicy } from './queue.ts';
import { type SavedPolicy, TablePolicy } from './table-policy.ts';

const POLICIES = { open: TablePolicy, queue: QueuePolicy, deal: DealPolicy, ladder: LadderPolicy };

export function restorePolicy(saved: SavedPolicy): TablePolicy {
  return saved.kind === 'cup' ? new CupPolicy(saved) : new POLICIES[saved.kind]();
}
