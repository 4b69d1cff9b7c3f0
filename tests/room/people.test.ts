// One person on many keys: tabs, codes, the class list and merging.

import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { peopleCsv } from '#room/http/people-csv.ts';
import { People } from '#room/store/people.ts';
import { openTestStore } from '#room/store/testing/test-store.ts';
import { filesWith, startClass } from '../support/people.ts';
import { LOBBY, MAIN, secret } from '../support/test-room.ts';

describe('the tabs of a browser', () => {
  it('are online once, and dealt once', async () => {
    const { tab, room, act, pass, spectator } = await startClass();
    const [first, ben] = [await tab('Ana'), await tab('Ben')];
    const second = await tab('Ana', first);
    expect(second.welcome).toMatchObject({ name: 'Ana', person: first.person });
    await act({ type: 'deal', game: 'tally', start: false });
    await pass(0.3, first, second, ben);
    expect(spectator.json('clients/lobby/online').at(-1)).toEqual(['Ana', 'Ben']);
    expect(room.overview().people.map(({ id }) => id)).toEqual([first.person, ben.person]);
    const { match } = second.answers().find(({ type }) => type === 'joined');
    expect(first.answers()).toContainEqual({ type: 'elsewhere', at: { game: 'tally', match } });
    expect(room.matches.find({ game: 'tally', match }).report.row.players).toHaveLength(2);
  });

  it('hand a seat over in the middle of a round, which goes on', async () => {
    const { tab, pass, spectator } = await startClass();
    const [first, ben] = [await tab('Ana'), await tab('Ben')];
    for (const one of [first, ben]) await one.ask(MAIN, 'join', { name: one.name });
    await first.send(MAIN, 'start');
    await pass(3.2, first, ben);
    const second = await tab('Ana', first);
    expect(second.welcome.elsewhere).toEqual({ game: 'tally', match: 'main', connected: true });
    expect(await second.ask(MAIN, 'join', { name: 'Ana' })).toMatchObject({ type: 'joined', seat: 0 });
    expect(await first.ask(MAIN, 'ready')).toMatchObject({ code: 'not_seated' });
    expect(first.answers()).toContainEqual({
      type: 'unseated',
      game: 'tally',
      match: 'main',
      reason: 'moved',
    });
    await second.send(MAIN, 'score', { points: 10 });
    await pass(0.3, second, ben);
    const { rated, ranking } = spectator.json('clients/tally/players').at(-1).result;
    expect([rated, ranking.map(({ person, stints }) => [person, stints])]).toEqual([
      true,
      [
        [first.person, undefined],
        [ben.person, undefined],
      ],
    ]);
  });

  it('are never matched against each other', async () => {
    const { tab, pass } = await startClass();
    const first = await tab('Ana');
    const second = await tab('Ana', first);
    for (const one of [first, second])
      await one.ask(LOBBY, 'queue', { name: 'Ana', game: 'tally', stream: true });
    await pass(6, first, second);
    expect(
      [first, second].map((one) => one.answers().filter(({ type }) => /joined|moved/.test(type))),
    ).toMatchObject([[{ type: 'queue_moved' }], []]);
  });

  it('change their name together', async () => {
    const { tab } = await startClass();
    const first = await tab('Ana');
    const second = await tab('Ana', first);
    await second.ask(LOBBY, 'hello', { name: 'Anita', everywhere: true });
    expect(await first.ask(LOBBY, 'hello', { name: 'Ana', person: first.person })).toMatchObject({
      name: 'Anita',
    });
    expect(first.answers()).toContainEqual({ type: 'renamed', name: 'Anita', ownName: true });
    expect((await tab('Ana')).welcome.type).toBe('welcome');
  });
});

it('seats two programs with one secret under two names, and says that their round is not rated', async () => {
  const { tab, play, store } = await startClass();
  const one = await tab('One');
  await play(one, await tab('Two', one));
  const [{ result }] = await store.rounds.list({ limit: 1 });
  expect(result).toMatchObject({ unrated: 'same_player', ranking: [{ name: 'One' }, { name: 'Two' }] });
});

describe('a code', () => {
  it('makes another browser the same person, after a restart too, and is not stored', async () => {
    const first = await startClass();
    const [ana, ben] = [await first.tab('Ana'), await first.tab('Ben')];
    await first.play(ana, ben);
    const old = await ana.ask(LOBBY, 'new_code');
    const { code } = await ana.ask(LOBBY, 'new_code');
    await first.close();
    await first.store.data.close();
    const { path } = first.store.data;
    for (const form of [code, code.replace('-', '')]) expect(await filesWith(path, form)).toEqual([]);

    const { tab, play, store } = await startClass({ store: await openTestStore(path) });
    const home = await tab('Guest');
    expect(await home.ask(LOBBY, 'sign_in', { code: old.code })).toMatchObject({ code: 'bad_code' });
    const typed = ` ${code.toLowerCase().replace('-', ' ')}`;
    expect(await home.ask(LOBBY, 'sign_in', { code: typed })).toMatchObject({
      name: 'Ana',
      person: ana.person,
    });
    await play({ ...home, name: 'Ana' }, await tab('Ben', ben));
    expect(await store.ratings.leaders('tally', 9, 0)).toMatchObject([
      { person: ana.person, matches: 2 },
      { person: ben.person, matches: 2 },
    ]);
    const [{ history }] = await store.ratings.of(store.people.get(ana.person));
    expect(history[1].rating).toBeGreaterThan(history[0].rating);
    expect(await store.rounds.list({ limit: 9, person: ana.person })).toHaveLength(2);
  });

  it('leaves someone whose name has been taken meanwhile with one name, at the table and in the standings', async () => {
    const first = await startClass();
    const ana = await first.tab('Ana');
    const { code } = await ana.ask(LOBBY, 'new_code');
    await first.close();
    await first.store.data.close();

    const { tab, play, store } = await startClass({ store: await openTestStore(first.store.data.path) });
    const [other, home] = [await tab('Ana'), await tab('Guest')];
    expect(await home.ask(LOBBY, 'sign_in', { code })).toMatchObject({ name: 'Ana 2' });
    await play({ ...home, name: 'Ana 2' }, other);
    expect(await store.ratings.leaders('tally', 9, 0)).toMatchObject([{ name: 'Ana 2' }, { name: 'Ana' }]);
  });

  it('cannot be guessed at speed, while a pupil at the same address signs in', async () => {
    const { program, act, clock } = await startClass();
    const [{ code }] = (await act({ type: 'roster', names: ['Ana'] })).people;
    const guesser = await program();
    const guess = async (fields = {}) =>
      (await guesser.ask(LOBBY, 'sign_in', { code: 'AAAAA-AAAAA', ...fields })).code;
    const ofOneKey = await Promise.all(Array.from({ length: 8 }, () => guess()));
    expect(ofOneKey.filter((answer) => answer === 'bad_code')).toHaveLength(5);
    const ofNewKeys = await Promise.all(Array.from({ length: 60 }, () => guess({ key: secret() })));
    expect(ofNewKeys.filter((answer) => answer === 'bad_code')).toHaveLength(35);
    expect(await (await program()).ask(LOBBY, 'sign_in', { code })).toMatchObject({
      type: 'welcome',
      name: 'Ana',
    });
    clock.advance(6000);
    expect(await guess()).toBe('bad_code');
  });

  it('is undone by signing out, on every tab, or by the host', async () => {
    const { tab, act } = await startClass();
    const [{ id, code }] = (await act({ type: 'roster', names: ['Ana'] })).people;
    const [school, home] = [await tab('Guest'), await tab('Other')];
    for (const one of [school, home]) await one.ask(LOBBY, 'sign_in', { code });
    const second = await tab('Ana', school);
    await school.ask(LOBBY, 'sign_out');
    expect(await second.ask(LOBBY, 'hello', { name: 'Ana', person: id })).toMatchObject({
      code: 'forgotten',
    });
    expect(await home.ask(LOBBY, 'hello', { name: 'Ana', person: id })).toMatchObject({ person: id });
    await act({ type: 'new_code', person: id, signOut: true });
    expect(await home.ask(LOBBY, 'hello', { name: 'Ana' })).toMatchObject({ code: 'name_taken' });
    for (const one of [second, home]) expect(one.answers()).toContainEqual({ type: 'signed_out' });
  });
});

describe('the class list', () => {
  it('shows who is missing, and can shut out everyone else', async () => {
    const { tab, program, act, room } = await startClass();
    const stranger = await tab('Eva');
    await stranger.ask(MAIN, 'join', { name: 'Eva' });
    const { people } = await act({ type: 'roster', names: ['Ana', 'Ben'] });
    await act({ type: 'switch', onlyListed: true });
    expect((await tab('Ana')).welcome.code).toBe('not_listed');
    await (await program()).ask(LOBBY, 'sign_in', { code: people[0].code });
    expect(room.overview()).toMatchObject({
      people: [{ name: 'Ana', listed: true }],
      missing: [{ name: 'Ben', seenAt: null }],
      matches: [{ players: [] }],
    });
    expect(await stranger.ask(MAIN, 'join', { name: 'Eva' })).toMatchObject({ code: 'not_listed' });
    await act({ type: 'switch', onlyListed: false });
    expect(await stranger.ask(MAIN, 'join', { name: 'Eva' })).toMatchObject({ type: 'joined' });
    expect((await tab('BEN')).welcome.code).toBe('name_taken');
  });

  it('takes the same list again, and refuses one with two of a name whole', async () => {
    const { act, store } = await startClass();
    const [ana] = (await act({ type: 'roster', names: ['Ana'] })).people;
    await expect(act({ type: 'roster', names: ['Cy', 'Di', 'di'] })).rejects.toThrow('"Di" and "di"');
    expect((await act({ type: 'roster', names: ['ANA', 'Ben'] })).people).toEqual([
      { ...ana, code: null },
      { id: expect.any(String), name: 'Ben', code: expect.stringMatching(/^\w{5}-\w{5}$/) },
    ]);
    expect(store.people.count).toBe(2);
  });
});

it('merges two persons: one rating, one history, one row, and both browsers', async () => {
  const { tab, play, act, store, served } = await startClass();
  const [school, home, ben] = [await tab('Ana'), await tab('Anita'), await tab('Ben')];
  await play(school, ben);
  await play(school, ben);
  await play(home, ben);
  const [{ rating }] = await store.ratings.of(store.people.get(school.person));
  await act({ type: 'merge', person: home.person, into: school.person });
  expect(await store.ratings.leaders('tally', 9, 0)).toMatchObject([
    { person: school.person, name: 'Ana', matches: 3, wins: 3, rating },
    { name: 'Ben' },
  ]);
  expect(await store.rounds.list({ limit: 9, person: school.person })).toHaveLength(3);
  expect(await served()).not.toMatch(new RegExp(`Anita|${home.person}`));
  expect(await home.ask(LOBBY, 'hello', { name: 'Ana' })).toMatchObject({ person: school.person });
  expect((await text(peopleCsv(store, ['tally']))).split('\r\n')).toEqual([
    'person,name,listed,program,last_seen,rounds,wins,tally_rating,tally_rounds,tally_wins',
    expect.stringMatching(new RegExp(`^${school.person},Ana,false,false,[^,]+,3,3,${rating},3,3$`)),
    expect.stringMatching(/,Ben,.*,3,0$/),
    '',
  ]);
});

it('knows a browser again once a disk that refused at the start can be read', async () => {
  const first = await startClass();
  const ana = await first.tab('Ana');
  await first.close();
  const { data, switches } = first.store;
  const people = new People(data, switches);
  const early = people.add({ name: 'Ana', logins: first.store.people.get(ana.person).logins });
  await people.saved();
  expect([people.count, people.get(early.id).id]).toEqual([1, ana.person]);
});
