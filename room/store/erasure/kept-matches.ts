// Takes one person out of the matches that are kept for an absent game, which no running match will save again.

import type { SavedMatch } from '#common/match/match.ts';
import { mentionsOf, type Renaming } from '#common/match/renaming.ts';
import {
  FORGET_UNUSED_MAPS,
  forgetCheckpoint,
  listCheckpoints,
  readCheckpointState,
  type StoredCheckpoint,
  type StoredJson,
  saveCheckpoint,
} from '../checkpoints.ts';
import type { DataFolder } from '../data-folder.ts';
import type { Statement } from '../sqlite.ts';
import type { Traces } from './scrub.ts';

export async function scrubKeptMatches(
  data: DataFolder,
  traces: Traces,
  renaming: Renaming,
  served: (game: string) => boolean,
): Promise<void> {
  for (const checkpoint of await listCheckpoints(data)) {
    if (served(checkpoint.game)) continue;
    const changes = scrubbed(checkpoint, await readCheckpointState(data, checkpoint), traces, renaming);
    if (changes.length > 0) await data.write(changes);
  }
}

/** Without its rules only a match's title can be rewritten, so one that holds more of them is ended. */
function scrubbed(
  checkpoint: StoredCheckpoint,
  { json, intact }: StoredJson,
  { ids, names, maps }: Traces,
  renaming: Renaming,
): Statement[] {
  const end = [...forgetCheckpoint(checkpoint), FORGET_UNUSED_MAPS];
  if (ids.some((id) => (checkpoint.people + json).includes(id))) return end;
  if (!intact) return mentionsOf([...ids, ...names]).test(json) ? end : [];
  const kept: { match: SavedMatch } = JSON.parse(json);
  const { table } = kept.match;
  if (maps.some(({ game, id }) => game === checkpoint.game && id === table.options.mapId)) return end;
  const options = renaming.title(table.options);
  if (options.title === table.options.title) return [];
  const state = JSON.stringify({ ...kept, match: { ...kept.match, table: { ...table, options } } });
  return [saveCheckpoint({ ...checkpoint, state })];
}
