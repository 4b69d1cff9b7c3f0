// The policies that outlast a process.

import { DealPolicy } from './deal.ts';
import { QueuePolicy } from './queue.ts';
import { type SavedPolicy, TablePolicy } from './table-policy.ts';

const POLICIES = { open: TablePolicy, queue: QueuePolicy, deal: DealPolicy };

export function restorePolicy({ kind }: SavedPolicy): TablePolicy {
  return new POLICIES[kind]();
}
