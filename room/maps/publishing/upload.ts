// From what an author sent to a playable map, by the reader that every map goes through.

import type { Game } from '#common/game/contract.ts';
import type { MapFacts } from '#common/maps/format.ts';
import { FILE_START, formatProblem, type MapProblem } from '#common/maps/problem.ts';
import { readMap } from '#common/maps/read.ts';
import { say } from '#common/maps/wording.ts';
import { RefusalError } from '#common/protocol/refusals.ts';
import { MAX_UPLOAD_VALUES } from './limits.ts';

export interface Upload {
  readonly game: string;
  readonly map: unknown;
  readonly facts: MapFacts;
  /** Written afresh, so that what is stored is small, in UTF-8, and quick to read at each start. */
  readonly yaml: string;
}

function badMap(problems: readonly MapProblem[], code: 'bad_map' | 'too_large' = 'bad_map'): RefusalError {
  const [first = ''] = problems.map((problem) => formatProblem('map', problem));
  return new RefusalError({ code, message: `This map cannot be published. ${first}` }, problems);
}

export function readUpload(games: readonly Game[], bytes: Uint8Array): Upload {
  const result = readMap(games, bytes, '', MAX_UPLOAD_VALUES);
  const format = games.find(({ id }) => id === result.game)?.maps.format;
  if (!result.ok || !format) throw badMap(result.errors);
  const { game, map, facts } = result;
  if (facts.name === '') throw badMap([{ ...FILE_START, ...say.name_needed() }]);
  const excesses = (format.excesses?.(map) ?? []).map((excess) => ({ ...FILE_START, ...excess }));
  if (excesses.length > 0) throw badMap(excesses, 'too_large');
  return { game, map, facts, yaml: format.write(map) };
}
