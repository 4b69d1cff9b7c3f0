// What reading a map must hold, in any format.

import assert from 'node:assert/strict';
import type { Game } from '#common/game/contract.ts';
import { chance, nextSeed, type Random } from '#common/game/random.ts';
import { games } from '#common/games/index.ts';
import { MAX_PROBLEMS } from '#common/maps/limits.ts';
import { readMap } from '#common/maps/read.ts';
import { Play } from '#common/match/play.ts';
import { Seating } from '#common/match/seating.ts';
import { assertFinite } from './finite.ts';
import { mutateYaml } from './mutate/yaml.ts';
import { type Case, refused, type Verdict } from './target.ts';

const TICKS = 2;
/** The share of accepted maps that bots play, and that is written and read back. Both cost more than reading. */
const THOROUGH = 0.05;

function play(game: Game, map: unknown, seats: number, seed: number, bots: boolean): void {
  const settings = game.settings.parse({});
  const source = { name: 'Map', seats, generate: () => map };
  const options = {
    title: 'Fuzz',
    mapId: 'map',
    map: source,
    seats,
    teams: 0,
    start: 'full',
    settings,
  } as const;
  const seating = new Seating(undefined, 0);
  for (let seat = 0; seat < seats; seat++) {
    if (bots) seating.addBot(3, undefined);
    else seating.addPerson({ player: `player ${seat}`, person: `person ${seat}` }, `Player ${seat}`, 0, {});
  }
  const round = Play.deal(game, options, seating.all, seed);
  for (let tick = 0; tick < TICKS; tick++) round.step();
  assertFinite(game.view(round.round));
}

function check(bytes: Uint8Array, random: Random): Verdict {
  const result = readMap(games, bytes, 'Map');
  for (const problems of [result.errors, result.warnings]) {
    assert(problems.length <= MAX_PROBLEMS + 1, 'there is no end to the problems');
    for (const { line, column, message } of problems) {
      assert(line >= 1 && line <= bytes.length + 2 && column >= 1, `a problem is at ${line}:${column}`);
      assert(message.length > 0, 'a problem has no words');
    }
  }
  const [error] = result.errors;
  if (!result.ok) {
    assert(error, 'the map was refused without a reason');
    if (result.draft !== undefined) return "refused: by the game's checks";
    return result.game === null ? refused(error.message) : "refused: by the game's format";
  }

  const game = games.find(({ id }) => id === result.game);
  assert(game?.maps.format && !error, 'the map was accepted with an error');
  const { seats } = result.facts;
  assert(seats >= game.seats.min && seats <= game.seats.max, `the map seats ${seats}`);
  const thorough = chance(random, THOROUGH);
  play(game, result.map, seats, nextSeed(random), thorough);
  if (thorough) {
    const again = readMap(games, Buffer.from(game.maps.format.write(result.map)), 'Map');
    assert.deepEqual(again.ok && again.map, result.map);
  }
  return result.warnings.length > 0 ? 'accepted: with warnings' : 'accepted: clean';
}

/** `write` makes a sound file, which is then damaged. */
export function* mapCases(random: Random, write: () => string): Iterable<Case> {
  for (;;) {
    const bytes = mutateYaml(random, write());
    yield { bytes, run: () => check(bytes, random) };
  }
}
