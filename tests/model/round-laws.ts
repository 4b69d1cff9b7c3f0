// What must hold of every round that a story plays: everyone who played is ranked once, and every outlet agrees.

import { expect } from 'vitest';
import type { MatchCheckpoint } from '#room/match/persistence/checkpoint.ts';
import { replayOf } from '#room/store/testing/replay-of.ts';
import { loadCheckpoints } from '#room/store/testing/test-store.ts';
import { checkOutlets } from '../support/outlets.ts';
import type { World } from './world.ts';

/** Stints are given in tenths of a second. */
const ROUNDING = 0.1;

export function watchRounds(world: World) {
  const { store } = world;
  /** For each round: the keys that have been seen in its seats. */
  const seen = new Map<string, Set<string>>();

  async function afterStep(): Promise<void> {
    for (const { state } of await loadCheckpoints(store.data)) {
      const { match, recording }: MatchCheckpoint = JSON.parse(state);
      if (!recording) continue;
      const keys = seen.get(recording.id) ?? new Set();
      seen.set(recording.id, keys);
      for (const { player } of match.table.seats) if (player) keys.add(player);
      const recorded = match.play.participants.flatMap(({ player }) => player ?? []);
      const arriving = match.play.actions.flatMap(({ kind, who }) => (kind === 'enter' ? who.player : []));
      expect(recorded, 'keys in the record').toEqual([...new Set(recorded)]);
      expect([...recorded, ...arriving], 'keys that played').toEqual(expect.arrayContaining([...keys]));
    }
  }

  /** The replay has the table of each tick, which owes nothing to the record. */
  async function checkStints({ id, result: { ranking } }): Promise<void> {
    const replay = await replayOf(store, id);
    const { tickRate } = replay.header;
    const stints = ranking.flatMap((line) => line.stints ?? { seat: line.seat, joined: 0 });
    const changes = stints.flatMap(({ joined, left = 0 }) => [joined, left]).filter(Boolean);
    for (let tick = Math.ceil(ROUNDING * tickRate); tick < replay.ticks; tick++) {
      const now = tick / tickRate;
      if (changes.some((at) => Math.abs(at - now) <= ROUNDING)) continue;
      const covered = stints.filter(({ joined, left = Infinity }) => joined < now && now < left);
      const seats = (rows) => rows.map(({ seat }) => seat).sort();
      expect(seats(covered), `seats at ${now} s`).toEqual(seats(replay.at(tick).table.players));
    }
    const names = (rows) => rows.map(({ seat, name }) => `${seat} ${name}`).sort();
    const stayers = ranking.filter(({ left }) => !left);
    expect(names(stayers), 'at the end').toEqual(names(replay.at(replay.ticks).table.players));
  }

  /** Gives the results. */
  async function atEnd() {
    const rounds = (await Promise.all(world.games.map(({ id }) => checkOutlets(store, id)))).flat();
    for (const round of rounds) {
      const people = round.result.ranking.filter(({ bot }) => !bot);
      expect(people.length, 'people ranked').toBeGreaterThanOrEqual(seen.get(round.id)?.size ?? 0);
      await checkStints(round);
    }
    // The host may rename someone on a result that is showing.
    const nameless = (result) =>
      result && { ...result, ranking: result.ranking.map((line) => ({ ...line, name: '' })) };
    for (const { topic, payload } of world.said) {
      const shown =
        topic.includes('/players') && payload.includes('"saved":true') && JSON.parse(payload).result;
      if (shown)
        expect(nameless(shown), 'as shown').toEqual(
          nameless(rounds.find(({ id }) => id === shown.id)?.result),
        );
    }
    return rounds.map(({ result }) => result);
  }

  return { afterStep, atEnd };
}
