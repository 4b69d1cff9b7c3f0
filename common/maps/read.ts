// The one way from a map file's bytes to a game's map, for the server and the page alike.

import type { MapFacts, MapFormat } from './format.ts';
import { MAX_VALUES } from './limits.ts';
import { type MapProblem, quote, UnreadableMap } from './problem.ts';
import { Reading } from './reading.ts';
import { decodeText } from './text.ts';
import { buildTree, type MapNode } from './tree.ts';
import { say } from './wording.ts';
import { type Comment, parseYaml } from './yaml.ts';

/** As much of a game as reading needs. */
export interface MapOwner<M> {
  readonly id: string;
  readonly maps: { readonly format?: MapFormat<M> };
}

export type MapResult<M> = {
  /** Both in the order of the file. */
  readonly errors: readonly MapProblem[];
  readonly warnings: readonly MapProblem[];
} & (
  | { readonly ok: true; readonly game: string; readonly map: M; readonly facts: MapFacts }
  | {
      readonly ok: false;
      /** Null when the file does not even show whose it is. */
      readonly game: string | null;
      /** The map as drawn, when the file is sound and its only errors are those of the game's checks. */
      readonly draft?: M;
    }
);

interface Claim<M> {
  readonly game: string;
  readonly format: MapFormat<M>;
}

function findClaim<M>(games: readonly MapOwner<M>[], root: MapNode, reading: Reading): Claim<M> | undefined {
  const claims = games.flatMap(({ id, maps: { format } }): Claim<M>[] =>
    format ? [{ game: id, format }] : [],
  );
  const choices = claims.map(({ game }) => game);
  const foreign = say.foreign(choices);
  if (root.kind !== 'mapping') return reading.error(root, foreign);
  const node = root.entries.get('game')?.value;
  if (!node) {
    const keys = [...root.entries.keys()];
    const claim = claims.find(({ format }) => format.recognises?.(keys));
    return claim ?? reading.error(root, say.its_keys(foreign, quote(keys.join(', '))));
  }
  const name = reading.text(node, 'game');
  if (name === undefined) return undefined;
  const claim = claims.find(({ game }) => game === name.toLowerCase());
  return claim ?? reading.error(node, say.unknown_game(quote(name), choices));
}

/** A newer file is refused whole, since its keys may mean other things. */
function knowsVersion({ version: newest }: MapFormat<unknown>, root: MapNode, reading: Reading): boolean {
  const node = root.kind === 'mapping' ? root.entries.get('version')?.value : undefined;
  const version = reading.integer(node, 'version', 1, 9999);
  if (node && version !== undefined && version > newest) {
    reading.error(node, say.newer_version(version, newest));
  }
  return reading.errors.length === 0;
}

function parse(
  bytes: Uint8Array,
  maxValues: number,
  reading: Reading,
): { root: MapNode; comments: readonly Comment[] } | undefined {
  try {
    const document = parseYaml(decodeText(bytes), maxValues);
    return { root: buildTree(document, maxValues), comments: document.comments };
  } catch (error) {
    if (error instanceof UnreadableMap) return reading.error(error.place, error.phrase);
    throw error;
  }
}

/** `name: Room #1` is a likelier slip than a comment with no space after its `#`. */
function checkNameEnd(root: MapNode, comments: readonly Comment[], reading: Reading): void {
  const name = root.kind === 'mapping' ? root.entries.get('name')?.value : undefined;
  const unquoted = name?.kind === 'text' && name.verbatim?.column === name.column;
  const comment = unquoted && comments.find(({ line, text }) => line === name.line && /^#\S/.test(text));
  if (comment) reading.warn(comment, say.name_cut(quote(comment.text)));
}

function inFileOrder(problems: readonly MapProblem[]): MapProblem[] {
  return problems.toSorted((a, b) => a.line - b.line || a.column - b.column);
}

/** `defaultName` is for a map that does not name itself. */
export function readMap<M>(
  games: readonly MapOwner<M>[],
  bytes: Uint8Array,
  defaultName: string,
  maxValues: number = MAX_VALUES,
): MapResult<M> {
  const reading = new Reading(defaultName);
  const { root, comments = [] } = parse(bytes, maxValues, reading) ?? {};
  const claim = root && findClaim(games, root, reading);
  const map =
    root && claim && knowsVersion(claim.format, root, reading)
      ? claim.format.read(root, reading, comments)
      : undefined;
  if (root && claim) checkNameEnd(root, comments, reading);
  const problems = { errors: inFileOrder(reading.errors), warnings: inFileOrder(reading.warnings) };
  if (!claim || map === undefined || !reading.understood)
    return { ok: false, game: claim?.game ?? null, ...problems };
  if (reading.errors.length > 0) return { ok: false, game: claim.game, draft: map, ...problems };
  return { ok: true, game: claim.game, map, facts: claim.format.describe(map), ...problems };
}
