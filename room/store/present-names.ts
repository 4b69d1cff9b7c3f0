// A stored round keeps the names that its players had. It is served with those that they have now.

import { type Rename, Renaming, type Titled } from '#common/match/renaming.ts';
import type { RoundRecord } from '#common/protocol/api.ts';
import type { Result, Table } from '#common/protocol/view.ts';
import { packFrames, unpackFrames } from '#common/replay/file.ts';
import { amendFrame } from '#common/sync/stream.ts';
import type { People } from './people.ts';
import type { Person } from './person.ts';

/** What a round's row holds of its people. */
export interface RoundNames extends Titled {
  readonly players: RoundRecord['players'];
  readonly result: Result | null;
}

/** `host` is for the host's exports, where no name is a generated one. */
export type Reader = 'public' | 'host';

/** `id` is the one that was recorded, which a merge may have made a former one. */
export function renameOf(people: People, person: Person, id = person.id, reader: Reader = 'public'): Rename {
  const name = reader === 'host' ? people.recordedName(person) : people.shownName(person);
  return {
    person: id,
    name,
    ...(id !== person.id && { into: person.id }),
    hidesFormer: person.renamed || person.listed || name !== person.name,
    silenced: person.muted || person.removed || person.erasing,
  };
}

export function presentNames(
  people: People,
  recorded: RoundRecord['players'] = [],
  reader?: Reader,
): Renaming {
  const lookUp = (id: string): Rename | undefined => {
    const person = people.get(id);
    const rename = person && renameOf(people, person, id, reader);
    // Two keys of one person, which played each other under two names, are told apart by nothing else.
    const seats = new Set(recorded.filter((one) => one.person === id).map(({ seat }) => seat));
    return seats.size > 1 && !rename?.hidesFormer && !rename?.into ? undefined : rename;
  };
  const renames = [...new Set(recorded.flatMap(({ person }) => person ?? []))].flatMap((id) => {
    const from = recorded.filter(({ person }) => person === id).map(({ name }) => name);
    const rename = lookUp(id);
    return rename ? { ...rename, from } : [];
  });
  return new Renaming(renames, lookUp);
}

export function everyoneIn({ players, result }: RoundNames): RoundRecord['players'] {
  return [...players, ...(result?.ranking ?? [])];
}

export function renameRound<T extends RoundNames>(round: T, renaming: Renaming): T {
  return {
    ...renaming.title(round),
    players: round.players.map((player) => renaming.entry(player)),
    result: round.result && renaming.result(round.result),
  };
}

/** In the JSON of every table, and so in the few frames that have one. */
export const TABLE_MARK = '"players":';

/** Changes the tables, and any map, in a chunk of packed frames. */
export function amendChunk(
  frames: Uint8Array,
  table: (was: Table) => Table,
  map?: (was: unknown) => unknown,
): Uint8Array {
  if (!Buffer.from(frames.buffer, frames.byteOffset, frames.length).includes(TABLE_MARK)) return frames;
  return packFrames(unpackFrames(frames).map((frame) => amendFrame(frame, table, map)));
}
