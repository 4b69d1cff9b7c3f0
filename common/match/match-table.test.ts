// A table over time: idle seats, endless arrivals, and a map that changes under it.

import { describe, expect, it } from 'vitest';
import { MAX_STINTS } from '#common/protocol/limits.ts';
import { Match } from './match.ts';
import { DealPolicy } from './policies/deal.ts';
import { tally, tallyMaps, tallyOptions } from './testing/tally.ts';

function tableOf(people: string[], { policy, ...options } = {}, maps = tallyMaps) {
  const unseated: string[] = [];
  const match = new Match(
    { game: tally, code: 'main', maps, seed: 1, now: 0, policy, options: { ...tallyOptions, ...options } },
    { unseated: ({ name }, reason) => unseated.push(`${name} ${reason}`) },
  );
  const { table } = match;
  for (const person of people) table.join(person, person);
  let ticks = 0;
  function pass(seconds: number): void {
    for (const end = ticks + 30 * seconds; ticks < end; ) {
      for (const { player } of table.seats) table.heard(player);
      match.tick((++ticks * 1000) / 30);
    }
  }
  const ready = (person: string, ready = true) => table.commands.run(person, { type: 'ready', ready });
  return { match, table, unseated, pass, ready };
}

describe('someone who only pings', () => {
  it('has a visible 60 s once another is ready, and then the rest play', () => {
    const { table, unseated, pass, ready } = tableOf(['Idle', 'Ana', 'Ben']);
    pass(100);
    expect(table.view.readyWithin).toBeNull();
    for (const person of ['Ana', 'Ben']) ready(person);
    pass(59.5);
    expect(table.view).toMatchObject({ readyWithin: 1, players: [{ readyWithin: 1 }, {}, {}] });
    pass(1);
    expect(unseated).toEqual(['Idle not_ready']);
    expect(table.view).toMatchObject({ phase: 'countdown', readyWithin: null, owner: 1 });
  });

  it('has the whole time again for a change to the table, but not for one that is refused', () => {
    const { table, pass, ready } = tableOf(['Idle', 'Ana']);
    ready('Ana');
    pass(30.5);
    expect(table.commands.run('Idle', { type: 'kick', seat: 7 })).toBeDefined();
    pass(1);
    expect(table.view.readyWithin).toBe(29);
    expect(table.commands.run('Idle', { type: 'add_bot', level: 1 })).toBeUndefined();
    pass(0.5);
    expect(table.view.readyWithin).toBe(60);
  });

  it('gains nothing by being ready for a moment, and a newcomer has a time of their own', () => {
    const { table, pass, ready } = tableOf(['Idle', 'Ana']);
    ready('Ana');
    pass(30.5);
    ready('Idle');
    pass(1);
    ready('Idle', false);
    table.join('Late', 'Late');
    pass(10);
    expect(table.view.players.map(({ readyWithin }) => readyWithin)).toEqual([20, undefined, 50]);
  });

  it('has the whole time again after doing something, or once nobody waits', () => {
    const { table, pass, ready } = tableOf(['Owner', 'Ana']);
    ready('Ana');
    pass(50);
    table.commands.run('Owner', { type: 'add_bot', level: 1 });
    pass(50.5);
    expect(table.view.readyWithin).toBe(10);
    ready('Ana', false);
    pass(1);
    ready('Ana');
    pass(0.5);
    expect(table.view.readyWithin).toBe(60);
  });

  it('keeps the seat in a pause, and at a table that the host starts', () => {
    const [paused, dealt] = [
      tableOf(['Idle', 'Ana']),
      tableOf(['Idle', 'Ana'], { policy: new DealPolicy() }),
    ];
    paused.table.pause();
    for (const { pass, ready, unseated } of [paused, dealt]) {
      ready('Ana');
      pass(70);
      expect(unseated).toEqual([]);
    }
  });
});

it('a round takes only so many arrivals, so that its result stays small', () => {
  const { match, table, pass } = tableOf(['Ana', 'Ben'], {
    settings: { ...tallyOptions.settings, late: true },
  });
  table.startNow();
  pass(4);
  const refusals = Array.from({ length: 10 * MAX_STINTS }, (_, key) => {
    const { refusal } = table.join(`key ${key}`, `No. ${key}`);
    table.remove(`key ${key}`, 'left');
    return refusal?.code;
  });
  expect(refusals.indexOf('match_full')).toBe(MAX_STINTS - 2);
  match.order('Ana', { type: 'score', points: 10 }, () => undefined);
  pass(1);
  expect(table.view.result.ranking).toHaveLength(MAX_STINTS);
  expect(table.join('next', 'Next').refusal).toBeUndefined();
});

describe('a map that its author updates', () => {
  function published(seats = 4) {
    let map = tallyOptions.map;
    const test = tableOf(['Ana', 'Ben', 'Cy'], {}, { find: () => map });
    const update = () => (map = { name: 'Wide', seats, generate: () => 'new' });
    return { ...test, update };
  }

  it('is shown at a table that waits', () => {
    const { match, pass, update } = published();
    update();
    pass(1.1);
    expect(match.snapshot.map).toBe('new');
  });

  it('is played from the next round by a table that is playing', () => {
    const { match, table, pass, update } = published();
    table.startNow();
    pass(4);
    update();
    match.order('Ana', { type: 'score', points: 10 }, () => undefined);
    pass(2);
    expect(match.snapshot).toMatchObject({ table: { phase: 'finished' }, map: { players: 3 } });
    table.startNow();
    pass(4);
    expect(match.snapshot).toMatchObject({ table: { phase: 'playing' }, map: 'new' });
  });

  it('waits until those who are seated fit on it', () => {
    const { match, table, pass, update } = published(2);
    update();
    pass(2);
    expect(match.snapshot.map).not.toBe('new');
    table.remove('Cy', 'left');
    pass(2);
    expect(match.snapshot).toMatchObject({ table: { seats: 2 }, map: 'new' });
  });
});
