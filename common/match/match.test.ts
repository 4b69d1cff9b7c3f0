import { describe, expect, it } from 'vitest';
import { InputPackets } from '#common/netcode/input-packet.ts';
import { Match } from './match.ts';
import { QueuePolicy } from './policies/queue.ts';
import { tally, tallyMaps, tallyOptions } from './testing/tally.ts';

/** A match with these people seated. They keep pinging unless they are in `silent`. */
function matchOf(names: string[], { policy, ...options } = {}) {
  const unseated: string[] = [];
  const silent = new Set<string>();
  const match = new Match(
    {
      game: tally,
      code: 'T',
      policy,
      options: { ...tallyOptions, ...options },
      maps: tallyMaps,
      seed: 1,
      now: 0,
    },
    { unseated: ({ name }, reason) => unseated.push(`${name} ${reason}`) },
  );
  const { table } = match;
  let ticks = 0;
  const join = (name: string) => table.join(name, name);
  const say = (name: string, type: string, fields = {}) =>
    table.commands.run(name, { type, ...fields })?.code;
  const ready = (...who: string[]) => who.map((name) => say(name, 'ready', { ready: true }));
  function pass(seconds: number) {
    for (let left = Math.max(1, Math.round(seconds * 30)); left > 0; left--) {
      for (const { name } of table.seats) if (!silent.has(name)) table.heard(name);
      match.tick((++ticks * 1000) / 30);
    }
    return match.snapshot;
  }
  function score(name: string, points: number) {
    const refusals: string[] = [];
    match.order(name, { type: 'score', points }, ({ code }) => refusals.push(code));
    return refusals;
  }
  function play() {
    ready(...names);
    pass(3);
  }
  names.forEach(join);
  return { match, table, unseated, silent, join, say, ready, pass, score, play };
}

describe('starting', () => {
  it('needs enough players, all ready, and then counts down for 3 s', () => {
    const { table, join, ready, pass } = matchOf(['Ana']);
    ready('Ana');
    join('Ben');
    expect(pass(5).table.phase).toBe('waiting');
    ready('Ben');
    expect([table.view.countdown, pass(1).table.countdown, pass(1).table.countdown]).toEqual([3, 2, 1]);
    expect(pass(1)).toMatchObject({ tick: 0, table: { phase: 'playing', countdown: null } });
    expect(pass(1).tick).toBe(30);
  });

  it('is called off by a newcomer or a change of mind, but not by a return', () => {
    const { table, join, say, ready } = matchOf(['Ana', 'Ben']);
    ready('Ana', 'Ben');
    expect(join('Ana')).toEqual({ value: 0 });
    expect(table.view.phase).toBe('countdown');
    say('Ben', 'ready', { ready: false });
    expect(table.view.phase).toBe('waiting');
    ready('Ben');
    join('Cy');
    expect(table.view.phase).toBe('waiting');
  });

  it('follows when the last one who was not ready leaves, without them', () => {
    const { say, ready, pass } = matchOf(['Ana', 'Ben', 'Cy']);
    ready('Ana', 'Cy');
    say('Ben', 'leave');
    expect(pass(3)).toMatchObject({
      table: { phase: 'playing' },
      state: { players: [{ seat: 0 }, { seat: 2 }] },
    });
  });

  it('under the rule "full" waits for every seat and for nothing else', () => {
    const { table, join, ready } = matchOf(['Ana', 'Ben'], { start: 'full', seats: 3 });
    ready('Ana', 'Ben');
    expect(table.view.phase).toBe('waiting');
    join('Cy');
    expect(table.view.phase).toBe('countdown');
  });

  it('at a matched table waits for the second player to be seated, but not for one who has left', () => {
    const { unseated, join, say, pass } = matchOf(['Ana'], { policy: new QueuePolicy(), seats: 2 });
    pass(1);
    join('Ben');
    say('Ben', 'leave');
    pass(0);
    expect(unseated).toEqual(['Ben left', 'Ana requeued']);
  });

  it('plays the deal that the waiting room showed', () => {
    const { pass, play, match } = matchOf(['Ana', 'Ben']);
    const shown = pass(0);
    play();
    expect(match.snapshot).toMatchObject({ map: shown.map, round: shown.round });
  });
});

describe('the owner', () => {
  it('is the connected person who has sat longest', () => {
    const { table, silent, join, say, pass } = matchOf(['Ana', 'Ben', 'Cy']);
    say('Ana', 'leave');
    expect(join('Di')).toEqual({ value: 0 });
    expect(table.view.owner).toBe(1);
    silent.add('Ben');
    expect(pass(4).table.owner).toBe(2);
    silent.clear();
    expect(pass(0).table.owner).toBe(1);
  });

  it('alone may add bots, change settings, remove players and start', () => {
    const { table, say, unseated } = matchOf(['Ana', 'Ben']);
    const before = table.view;
    for (const type of ['add_bot', 'settings', 'kick', 'start']) expect(say('Ben', type)).toBe('not_owner');
    expect(table.view).toBe(before);

    say('Ana', 'kick', { seat: 1 });
    expect(unseated).toEqual(['Ben kicked']);
    expect(say('Ana', 'start')).toBe('not_enough_players');
    say('Ana', 'add_bot', { level: 3 });
    say('Ana', 'settings', { title: 'Mine', settings: { goal: 2 } });
    say('Ana', 'start');
    expect(table.view).toMatchObject({
      phase: 'countdown',
      title: 'Mine',
      settings: { goal: 2, late: false },
      players: [{ ready: false }, { bot: true, level: 3, ready: true }],
    });
  });

  it.each([
    [{ map: 'nowhere' }, 'no_such_map'],
    [{ map: 'narrow' }, 'match_full'],
    [{ seats: 2 }, 'match_full'],
    [{ seats: 5 }, 'bad_message'],
    [{ title: 'Kept?', settings: { goal: 0 } }, 'bad_message'],
    [{ settings: { gaol: 3 } }, 'bad_message'],
  ])('is refused %j, and nothing changes', (request, code) => {
    const { table, say } = matchOf(['Ana', 'Ben', 'Cy']);
    const before = table.view;
    expect(say('Ana', 'settings', request)).toBe(code);
    expect(table.view).toBe(before);
  });

  it('gets the seats back with a larger map', () => {
    const { table, say } = matchOf(['Ana']);
    const seats = ['narrow', 'wide'].map((map) => say('Ana', 'settings', { map }) ?? table.view.seats);
    expect(seats).toEqual([2, 4]);
  });
});

describe('playing', () => {
  it('applies an order at the next tick, and refuses it out of turn', () => {
    const { match, pass, score, play } = matchOf(['Ana', 'Ben']);
    expect([score('Ana', 1), score('Zed', 1)]).toEqual([['not_playing'], ['not_seated']]);
    play();
    score('Ana', 2);
    const refusals = score('Ben', -1);
    expect(match.snapshot.state.players[0].score).toBe(0);
    expect(pass(0)).toMatchObject({
      state: { players: [{ score: 2 }, { score: 0 }] },
      events: [{ seat: 0 }],
    });
    expect(refusals).toEqual(['negative']);
  });

  it('turns newcomers away, unless the settings let them in', () => {
    const closed = matchOf(['Ana', 'Ben']);
    closed.play();
    expect(closed.join('Cy').refusal.code).toBe('match_started');

    const open = matchOf(['Ana', 'Ben'], { seats: 3, settings: { ...tallyOptions.settings, late: true } });
    open.play();
    expect([open.join('Cy').value, open.join('Di').refusal.code]).toEqual([2, 'match_full']);
    expect(open.pass(0).state.players).toHaveLength(3);
  });

  it('acknowledges numbered inputs, and ignores those that are stale, out of range or junk', () => {
    const { match, pass, play } = matchOf(['Ana', 'Ben']);
    play();
    const { round } = match.snapshot;
    const packets = new InputPackets(tally.steering.fields);
    match.steer('Ben', packets.encode({ round: round - 1, number: 900, seen: 0, input: { move: -1 } }));
    match.steer('Ben', packets.encode({ round, number: 901, seen: 0, input: { move: 50 } }));
    match.steer('Ben', new Uint8Array(9));
    match.steer('Ben', packets.encode({ round, number: 1, seen: 0, input: { move: 1 } }));
    expect(pass(1)).toMatchObject({
      acks: [{ seat: 1, input: 1 }],
      state: { players: [{ x: 0 }, { x: 1 }] },
    });
  });

  it('ends with a named ranking, which lasts until someone is ready again', () => {
    const { match, say, ready, pass, score, play } = matchOf(['Ana', 'Ben']);
    play();
    const first = match.snapshot;
    score('Ben', 10);
    say('Ana', 'ready', { ready: false });
    expect(pass(90).table).toMatchObject({
      phase: 'finished',
      players: [{ ready: false }, { ready: false }],
      result: { winner: 1, ranking: [{ name: 'Ben', place: 1, score: 10 }, { name: 'Ana' }] },
    });

    ready('Ana');
    expect(pass(0)).toMatchObject({ tick: 0, table: { phase: 'waiting', result: null } });
    expect(match.snapshot.map).not.toEqual(first.map);
    ready('Ben');
    expect(pass(3)).toMatchObject({ table: { phase: 'playing' }, state: { players: [{}, { score: 0 }] } });
  });
});

describe('silence', () => {
  it('shows after 3 s, stops the avatar, and leaves ready alone', () => {
    const { match, silent, pass, play } = matchOf(['Ana', 'Ben']);
    play();
    match.hold('Ben', { move: 1 });
    silent.add('Ben');
    expect(pass(2.8).table.players[1].connected).toBe(true);
    const dropped = pass(0.4);
    expect(dropped.table.players[1]).toMatchObject({ connected: false, ready: true, heldFor: 57 });
    expect(dropped.state.players[1].x).toBeGreaterThan(80);
    silent.clear();
    expect(pass(1)).toMatchObject({ state: dropped.state, table: { players: [{}, { connected: true }] } });
  });

  it('forfeits after 60 s, and the ranking still names the player', () => {
    const { silent, unseated, pass, play } = matchOf(['Ana', 'Ben']);
    play();
    silent.add('Ana');
    expect(pass(59.5).table.phase).toBe('playing');
    expect(pass(1).table).toMatchObject({
      players: [{ name: 'Ben' }],
      result: { winner: 1, ranking: [{ name: 'Ben' }, { name: 'Ana' }] },
    });
    expect(unseated).toEqual(['Ana timeout']);
  });
});

it('goes back to how it began when its last person leaves', () => {
  const { say, pass, play } = matchOf(['Ana']);
  say('Ana', 'settings', { map: 'narrow' });
  say('Ana', 'add_bot', { level: 1 });
  play();
  say('Ana', 'leave');
  expect(pass(0)).toMatchObject({ tick: 0, table: { phase: 'waiting', players: [], map: 'wide' } });
});
