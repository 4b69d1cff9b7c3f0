// A change to a person, or an action of the host, is answered once it is on the disk.

import { refused } from '#common/protocol/refusals.ts';
import { causeOf } from '#room/store/data-folder.ts';

export async function stored(...writes: Promise<unknown>[]): Promise<void> {
  await Promise.all(writes).catch((error: unknown) => {
    throw refused('not_stored', `It could not be saved: ${causeOf(error)}.`);
  });
}
