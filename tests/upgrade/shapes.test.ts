// A checkpoint is raw state, so a change to its shape needs a migration, or an upgrade would lose matches.
// If this fails, add a step to common/match/versions.ts, or to the game's `migrations`. The next run
// then writes the new version's shape. Leave the shapes of released versions as they are.

import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Game } from '#common/game/contract.ts';
import { games } from '#common/games/index.ts';
import { Match, type SavedMatch } from '#common/match/match.ts';
import { changeOptions, defaultOptions } from '#common/match/options.ts';
import { ReservedPolicy } from '#common/match/policies/reserved.ts';
import { restorePolicy } from '#common/match/policies/restore.ts';
import { tally, tallyMaps } from '#common/match/testing/tally.ts';
import { currentVersion, migrate } from '#common/match/versions.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import { readStateVersion } from '#room/match/persistence/checkpoint.ts';
import { Sqlite } from '#room/store/sqlite.ts';
import { scratchData } from '#room/store/testing/test-store.ts';
import { Shape } from '#sdk/checks/shape.ts';

const { library } = await loadMapLibrary(games, [SHIPPED_MAPS]);

function matchOf(game: Game, maps, seed: number, request = {}, policy = undefined) {
  const { value } = changeOptions(game, maps, defaultOptions(game, maps, 'Table'), request);
  return new Match({ game, code: 'main', maps, seed, now: 0, options: value, policy });
}

/** Seeded rounds among bots of every level, which between them do all that the game allows. */
function gameShape(game: Game): Shape {
  const shape = new Shape();
  const variants = game.lateEntry ? [{ lives: 1 }, { lives: 'unlimited', timeLimit: 1.5 }] : [{}, {}, {}];
  const requests = variants.map((settings) => ({ settings }));
  if (game.teams) requests.push({ teams: 2 });
  for (const { when } of game.modes ?? []) requests.push({ settings: when });
  for (const [seed, request] of requests.entries()) {
    const { value: options } = changeOptions(game, library, defaultOptions(game, library, ''), request);
    const lineup = [3, 2, 1, 3, 3, 3]
      .slice(0, options.seats)
      .map((level, seat) => ({ name: 'Bot', level, team: options.teams > 0 ? seat % 2 : undefined }));
    const match = new Match({
      game,
      code: 'main',
      maps: library,
      seed,
      now: 0,
      options,
      policy: new ReservedPolicy(lineup),
    });
    for (let tick = 0; tick < 100 * game.tickRate && !match.tick(0).table.result; tick++) {
      if (tick % 5 === 0) shape.add(gamePart(match.save()));
    }
    shape.add(gamePart(match.save()));
  }
  return shape;
}

function gamePart({ play }: SavedMatch) {
  return { state: play.state, minds: play.minds.map(([, mind]) => mind) };
}

/** Without what is the game's own. */
function tablePart({ table, play, ...rest }: SavedMatch) {
  const ownFields = ({ seat, team, name, person, bot, place, left, away, stints }) => ({
    seat,
    team,
    name,
    person,
    bot,
    place,
    left,
    away,
    stints,
  });
  const { result } = table.phase;
  const phase = { ...table.phase, result: result && { ...result, ranking: result.ranking.map(ownFields) } };
  const participants = play.participants.map((one) => ({ ...one, figures: one.figures && {} }));
  return {
    ...rest,
    table: { ...table, phase, options: { ...table.options, settings: {} } },
    play: { ...play, participants, state: {}, settings: {}, minds: play.minds.map(([seat]) => [seat, {}]) },
  };
}

/** Tables of every kind, through every phase. */
function tableShape(): Shape {
  const shape = new Shape();
  const kinds = [
    ['open', 0],
    ['open', 2],
    ['queue', 0],
    ['deal', 0],
  ] as const;
  for (const [kind, teams] of kinds) {
    const game = { ...tally, awards: { scorer: ({ score }) => teams * score } };
    const match = matchOf(game, tallyMaps, 1, { teams, settings: { late: true } }, restorePolicy({ kind }));
    const { table } = match;
    let now = 0;
    const then = (act: () => unknown, seconds = 0.1): void => {
      act();
      shape.add(tablePart(match.save()));
      for (const end = now + 1000 * seconds; now < end; now += 1000 / 30) {
        table.heard('ana');
        match.tick(now);
        shape.add(tablePart(match.save()));
      }
    };
    then(() => [table.join('ana', 'Ana', 'secret'), table.join('ben', 'Ben'), table.addBots(3, 1)]);
    then(() => table.commands.run('ana', { type: 'settings', title: 'Typed' }));
    then(() => table.commands.run('ana', { type: 'ready', ready: true }));
    then(() => table.startNow(), kind === 'queue' ? 12 : 4);
    then(() => table.join('cy', 'Cy', 'other'));
    then(() => table.pause());
    then(() => table.resume(), 4);
    then(() => table.remove('cy', 'left'));
    then(() => [
      table.join('di', 'Di', 'third'),
      table.commands.run('ana', { type: 'kick', seat: kind === 'queue' ? 9 : 2 }),
    ]);
    then(() => match.order('ana', { type: 'score', points: 10 }, () => undefined));
    then(() => table.amendResult({ ...table.view.result, id: 'id', saved: true }));
    then(() =>
      table.amendResult({
        ...table.view.result,
        winner: null,
        winners: [],
        ...(teams > 0 && { winningTeam: null }),
      }),
    );
    then(() => table.commands.run('ana', { type: 'vote', map: 'wide' }));
  }
  return shape;
}

async function releasedMatches() {
  const file = join(await scratchData(), 'sala.db');
  await copyFile(new URL('fixtures/release-0.1.0.db', import.meta.url), file);
  const database = new Sqlite(file);
  const rows = await database.query('SELECT * FROM checkpoints JOIN checkpoint_maps USING (game, match)');
  await database.close();
  return rows.map(({ game, state, state_version, map }) => {
    const { match } = JSON.parse(state);
    migrate(
      games.find(({ id }) => id === game),
      readStateVersion(state_version),
      match,
      JSON.parse(map),
      ({ player }) => `person of ${player}`,
    );
    return { game, match };
  });
}

const subjects = [
  { name: 'table', version: currentVersion(tally).table, measure: tableShape, part: tablePart },
  ...games.map((game) => ({
    name: game.id,
    version: currentVersion(game).game,
    measure: () => gameShape(game),
    part: gamePart,
  })),
];

describe.each(subjects)('a saved $name', ({ name, version, measure, part }) => {
  let measured: Shape;
  const shape = () => (measured ??= measure());

  // `checkGame` keeps each game's.
  it.runIf(name === 'table')(`has the shape of version ${version}`, async () => {
    await expect(`${shape()}`).toMatchFileSnapshot(`fixtures/shapes/${name}-${version}.txt`);
  });

  it('has that shape when it is migrated from the release', async () => {
    const migrated = new Shape();
    const own = (await releasedMatches()).filter(({ game }) => name === 'table' || game === name);
    for (const { match } of own) migrated.add(part(match));
    expect(own.length).toBeGreaterThan(2);
    expect(shape().misfits(migrated)).toEqual([]);
  });
});
