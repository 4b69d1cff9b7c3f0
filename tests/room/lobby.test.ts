import { describe, expect, it } from 'vitest';
import { LOBBY, MAIN, secret, startTestRoom } from '../support/test-room.ts';

const MATCHES = 'clients/lobby/matches';

describe('names', () => {
  it.each([
    ['Ana', 'aNA'],
    ['Straße', 'STRASSE'],
    ['José', 'Jose\u0301'],
    ['Ana', 'Ａｎａ'],
    ['Ana B', 'Ana \u200b B'],
    ['ΟΔΥΣΣΕΎΣ', 'οδυσσεύς'],
  ])('%s and %s are one', async (first, second) => {
    const { program } = await startTestRoom();
    const [ana, ben] = [await program(), await program()];
    expect(await ana.send(LOBBY, 'hello', { name: first })).toMatchObject({ online: [first], chat: [] });
    expect((await ben.send(LOBBY, 'hello', { name: second })).code).toBe('name_taken');
  });

  it('count characters, not bytes', async () => {
    const ana = await (await startTestRoom()).program();
    expect((await ana.send(LOBBY, 'hello', { name: '🦊'.repeat(24) })).type).toBe('welcome');
    expect((await ana.send(LOBBY, 'hello', { name: '🦊'.repeat(25) })).code).toBe('bad_message');
  });

  it.each([
    ['in the lobby', LOBBY, 'hello'],
    ['with a seat', MAIN, 'join'],
  ])('are held for 60 s of silence %s', async (_, topic, type) => {
    const { program, spectator, pass } = await startTestRoom();
    const [ana, ben] = [await program(), await program()];
    await ana.send(topic, type, { name: 'Ana' });
    await pass(1);
    expect(spectator.json('clients/lobby/online').at(-1)).toEqual(['Ana']);
    await pass(58);
    expect(spectator.json('clients/lobby/online').at(-1)).toEqual([]);
    expect((await ben.send(LOBBY, 'hello', { name: 'Ana' })).code).toBe('name_taken');
    await pass(1.2);
    expect(await ben.send(LOBBY, 'hello', { name: 'Ana' })).toMatchObject({ matches: [{ players: 0 }] });
  });

  it('change at the table too, which frees the old one', async () => {
    const { program, spectator, pass } = await startTestRoom();
    const [ana, ben] = [await program(), await program()];
    await ana.send(MAIN, 'join', { name: 'Ana' });
    expect((await ana.send(LOBBY, 'hello', { name: 'Anita' })).seated).toEqual({
      game: 'tally',
      match: 'main',
    });
    await ben.send(MAIN, 'join', { name: 'Ana' });
    await pass(0.1);
    expect(spectator.json('clients/tally/players').at(-1).players).toMatchObject([
      { name: 'Anita' },
      { name: 'Ana' },
    ]);
  });
});

describe('a created match', () => {
  it('has its own topics, and goes with its last person', async () => {
    const { program, spectator, pass } = await startTestRoom();
    const ana = await program();
    const wish = {
      name: 'Ana',
      game: 'tally',
      title: 'Cup',
      seats: 3,
      start: 'full',
      goal: 3,
      settings: { late: true },
    };
    const { match } = await ana.send(LOBBY, 'create', wish);
    await ana.send(`${MAIN}/${match}`, 'add_bot');
    await pass(0.2);
    expect(spectator.json(MATCHES).at(-1)).toMatchObject([
      { match: 'main' },
      { game: 'tally', match, title: 'Cup', phase: 'waiting', seats: 3, players: 2 },
    ]);
    expect(spectator.json(`clients/tally/players/${match}`).at(-1).settings).toMatchObject({
      goal: 3,
      late: true,
    });

    await ana.send(`${MAIN}/${match}`, 'leave');
    await pass(0.2);
    expect(spectator.json(MATCHES).at(-1)).toMatchObject([{ match: 'main' }]);
  });

  it.each([
    [{ game: 'chess' }, 'bad_message'],
    [{ map: '../wide' }, 'no_such_map'],
    [{ map: 'narrow', seats: 3 }, 'bad_message'],
    [{ gaol: 3 }, 'bad_message'],
    [{ name: 'Ben' }, 'name_taken'],
  ])('is refused for %j, and leaves no trace', async (fields, code) => {
    const { program } = await startTestRoom();
    const [ana, ben] = [await program(), await program()];
    await ben.send(LOBBY, 'hello', { name: 'Ben' });
    expect((await ana.send(LOBBY, 'create', { name: 'Ana', game: 'tally', ...fields })).code).toBe(code);
    expect(await ben.send(LOBBY, 'hello', { name: 'Ben' })).toMatchObject({ online: ['Ben'], matches: [{}] });
  });
});

describe('seats', () => {
  it('are one to a key, and a refused move keeps the old one', async () => {
    const { program, spectator, pass } = await startTestRoom();
    const [ana, ben] = [await program(), await program()];
    const { match } = await ben.send(LOBBY, 'create', { name: 'Ben', game: 'tally', seats: 2 });
    const taken = async () => {
      await pass(0.2);
      return spectator
        .json(MATCHES)
        .at(-1)
        .map(({ players }) => players);
    };
    await ben.send(`${MAIN}/${match}`, 'add_bot');
    await ana.send(MAIN, 'join', { name: 'Ana' });
    expect((await ana.send(`${MAIN}/${match}`, 'join', { name: 'Ana' })).code).toBe('match_full');
    expect(await taken()).toEqual([1, 2]);

    await ben.send(`${MAIN}/${match}`, 'kick', { seat: 1 });
    const join = JSON.stringify({ type: 'join', key: ana.key, name: 'Ana' });
    for (const topic of [`${MAIN}/${match}`, MAIN, `${MAIN}/${match}`]) ana.client.publish(topic, join);
    await ana.catchUp();
    expect(await taken()).toEqual([0, 2]);
  });

  it('fill one table after another when thirty ask at once', async () => {
    const { program, spectator, pass } = await startTestRoom();
    const { client, send, catchUp } = await program();
    const { match } = await send(LOBBY, 'create', { name: 'Host', game: 'tally', seats: 3 });
    for (let pupil = 0; pupil < 30; pupil++) {
      const wish = { type: 'next_table', key: secret(), name: `Pupil ${pupil}`, game: 'tally', like: match };
      client.publish(LOBBY, JSON.stringify(wish));
    }
    await catchUp();
    await pass(0.2);
    expect(
      spectator
        .json(MATCHES)
        .at(-1)
        .map(({ players }) => players),
    ).toEqual([0, ...Array(10).fill(3), 1]);
  });
});
