// Takes one person out of what is stored about others: rounds, replays, cups, chat and the copies that were set aside.
// It reads a window of rows at a time, so that it holds up no other reader and no checkpoint.

import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { crc32, gunzip } from 'node:zlib';
import { mentionsOf, type Rename, Renaming } from '#common/match/renaming.ts';
import { ANONYMOUS } from '#common/protocol/given-names.ts';
import type { Table } from '#common/protocol/view.ts';
import { REPLAY_ENDING } from '#common/replay/file.ts';
import { isRecord } from '#common/sync/shape-check.ts';
import { saveCup } from '../cups.ts';
import type { DataFolder } from '../data-folder.ts';
import type { Person } from '../person.ts';
import { amendChunk, everyoneIn, type RoundNames, renameRound, TABLE_MARK } from '../present-names.ts';
import type { StoredMap } from '../published-maps.ts';
import { dropReplay } from '../replay-budget.ts';
import type { RoundOpening } from '../rounds.ts';
import type { Store } from '../store.ts';

const WINDOW = 2000;
/** The most recent of someone's names are enough, and bound the search. */
const MAX_NAMES = 20;

/** In place of the id, and of the name, of a map that was named after its erased author. */
const ERASED_MAP = 'erased';

/** All by which a person can be found. */
export interface Traces {
  readonly ids: readonly string[];
  readonly names: readonly string[];
  /** Those of their maps whose names have one of those. */
  readonly maps: readonly Pick<StoredMap, 'game' | 'id'>[];
}

interface RoundRow {
  readonly id: string;
  readonly opening: string;
  readonly result: string | null;
}

type StoredRound = RoundOpening & RoundNames;

function roundOf({ opening, result }: RoundRow): StoredRound {
  return { ...JSON.parse(opening), result: JSON.parse(result ?? 'null') };
}

/** The rows of a table in which `haystack` holds one of the `needles`, or that meet the condition `or`. */
async function search<Row>(
  data: DataFolder,
  { select, from, haystack, or = '0' }: { select: string; from: string; haystack: string; or?: string },
  needles: readonly string[],
): Promise<Row[]> {
  const [{ first = 0, last = 0 } = {}] = await data.read<{ first: number; last: number }>(
    `SELECT (SELECT coalesce(min(rowid), 0) FROM ${from}) AS first, (SELECT coalesce(max(rowid), 0) FROM ${from}) AS last`,
  );
  const found: Row[][] = [];
  for (let start = first; start <= last; start += WINDOW) {
    const sql = `SELECT ${select} FROM ${from} WHERE rowid >= ?1 AND rowid < ?1 + ${WINDOW} AND (${or} OR
      EXISTS (SELECT 1 FROM json_each(?2) WHERE instr(CAST(${haystack} AS BLOB), CAST(value AS BLOB))))`;
    found.push(await data.read<Row>(sql, start, JSON.stringify(needles)));
  }
  return found.flat();
}

const ROUNDS = { select: 'id, opening, result', from: 'rounds', haystack: "opening || coalesce(result, '')" };

export async function tracesOf({ data, maps }: Store, person: Person): Promise<Traces> {
  const ids = [person.id, ...person.formerIds];
  const played = (await search<RoundRow>(data, ROUNDS, ids)).flatMap((row) => everyoneIn(roundOf(row)));
  const said = await data.read<{ name: string }>(
    'SELECT DISTINCT name FROM chat WHERE person = ?',
    person.id,
  );
  const known = [...played.filter((one) => ids.includes(one.person ?? '')), ...said, person].reverse();
  const unique = new Set(known.map(({ name }) => name).filter((name) => name !== '' && name !== ANONYMOUS));
  const names = [...unique].slice(0, MAX_NAMES);
  const own = (await maps.all()).filter(({ author }) => author === person.id);
  return { ids, names, maps: own.filter(({ name }) => names.length > 0 && mentionsOf(names).test(name)) };
}

/** `renames` say what takes the person's place. Running matches must have been renamed and stored before. */
export async function scrub(data: DataFolder, traces: Traces, renames: readonly Rename[]): Promise<void> {
  const typed = "json_valid(opening) AND opening ->> '$.titledBy.typed'";
  const maps = traces.maps.map(({ id }) => `"map":${JSON.stringify(id)}`);
  const candidates = await search<RoundRow>(data, { ...ROUNDS, or: typed }, [...traces.ids, ...maps]);
  const changed = candidates.filter((row) => {
    const round = roundOf(row);
    return JSON.stringify(scrubbed(round, traces, renames).round) !== JSON.stringify(round);
  });
  // Someone who came late and left may be in the frames alone.
  const inFrames = await search<{ id: string }>(
    data,
    { select: 'DISTINCT round AS id', from: 'replay_chunks', haystack: 'frames' },
    [...traces.ids, ...traces.names.map((name) => `"name":${JSON.stringify(name)}`)],
  );
  for (const id of new Set([...changed, ...inFrames].map((row) => row.id)))
    await scrubRound(data, id, traces, renames);
  await scrubCups(data, new Renaming(renames));
  await scrubChat(data, new Renaming(renames));
  await scrubCopies(data, traces);
}

function scrubbed(
  recorded: StoredRound,
  { ids, maps }: Traces,
  renames: readonly Rename[],
): { round: StoredRound; amend: (table: Table) => Table; onOwnMap: boolean } {
  // Another person in this round may have had one of those names.
  const others = everyoneIn(recorded).filter(({ person }) => person && !ids.includes(person));
  const isOthers = (name: string): boolean => others.some((other) => other.name === name);
  const renaming = new Renaming(
    renames.map((one) => ({ ...one, from: one.from?.filter((name) => !isOthers(name)) })),
  );
  const onOwnMap = maps.some(({ game, id }) => game === recorded.game && id === recorded.map);
  const map = onOwnMap ? ERASED_MAP : recorded.map;
  return {
    round: { ...renameRound(recorded, renaming), map },
    amend: (table) => ({ ...renaming.table(table, recorded.titledBy), map }),
    onOwnMap,
  };
}

async function scrubRound(
  data: DataFolder,
  id: string,
  traces: Traces,
  renames: readonly Rename[],
): Promise<void> {
  const [row] = await data.read<RoundRow>('SELECT id, opening, result FROM rounds WHERE id = ?', id);
  if (!row) return;
  const { round, amend, onOwnMap } = scrubbed(roundOf(row), traces, renames);
  const amendMap = (map: unknown): unknown =>
    onOwnMap && isRecord(map) ? { ...map, name: ERASED_MAP } : map;
  const chunks = await data.read<{ tick: number; frames: ArrayBuffer; crc: number }>(
    'SELECT first_tick AS tick, frames, crc FROM replay_chunks WHERE round = ? AND instr(frames, CAST(? AS BLOB))',
    ...[id, TABLE_MARK],
  );
  const intact = chunks.every(({ frames, crc }) => crc32(new Uint8Array(frames)) === crc);
  const rewritten = (intact ? chunks : []).map(({ tick, frames }) => {
    const bytes = amendChunk(new Uint8Array(frames), amend, amendMap);
    const sql = 'UPDATE replay_chunks SET frames = ?, crc = ? WHERE round = ? AND first_tick = ?';
    return { sql, values: [bytes, crc32(bytes), id, tick] };
  });
  const { result, ...opening } = round;
  await data.write([
    ...(intact ? rewritten : dropReplay(id)),
    {
      // A round that was still running may have got its result since it was read.
      sql: `UPDATE rounds SET opening = ?2, result = coalesce(?3, result), replay_bytes = iif(replay_bytes = 0, 0,
              (SELECT coalesce(sum(length(frames)), 0) FROM replay_chunks WHERE round = ?1)) WHERE id = ?1`,
      values: [id, JSON.stringify(opening), result && JSON.stringify(result)],
    },
  ]);
}

/** The one that is in memory must have been renamed and stored before. */
async function scrubCups(data: DataFolder, renaming: Renaming): Promise<void> {
  const sql = 'SELECT position, record FROM cups WHERE position > ? ORDER BY position LIMIT 10';
  for (let after: number | undefined = 0; after !== undefined; ) {
    const rows: { position: number; record: string }[] = await data.read(sql, after);
    const changed = rows.flatMap(({ record }) => {
      const cup = renaming.cup(JSON.parse(record));
      return JSON.stringify(cup) === record ? [] : saveCup(cup);
    });
    if (changed.length > 0) await data.write(changed);
    after = rows.at(-1)?.position;
  }
}

/** Where others have named them. Their own lines go with their row. */
async function scrubChat(data: DataFolder, renaming: Renaming): Promise<void> {
  const sql = 'SELECT position, name, text FROM chat WHERE position > ? ORDER BY position LIMIT ?';
  for (let after: number | undefined = 0; after !== undefined; ) {
    const lines: { position: number; name: string; text: string }[] = await data.read(sql, after, WINDOW / 4);
    const changed = renaming.chat(lines).filter(({ text }, index) => text !== lines[index]?.text);
    const update = 'UPDATE chat SET text = ? WHERE position = ?';
    if (changed.length > 0)
      await data.write(changed.map(({ text, position }) => ({ sql: update, values: [text, position] })));
    after = lines.at(-1)?.position;
  }
}

/** They are damaged, and so cannot be rewritten. */
async function scrubCopies(data: DataFolder, { ids, names }: Traces): Promise<void> {
  const folder = join(data.path, 'set-aside');
  for (const name of await readdir(folder).catch(() => [])) {
    const bytes = await readFile(join(folder, name));
    const text = `${name.endsWith(REPLAY_ENDING) ? await promisify(gunzip)(bytes).catch(() => bytes) : bytes}`;
    if (mentionsOf([...ids, ...names]).test(text)) await rm(join(folder, name));
  }
}
