import { describe, expect, it } from 'vitest';
import { LOBBY, MAIN, secret, startTestRoom } from '../support/test-room.ts';

const PLAYERS = 'clients/tally/players';
const MATCHES = 'clients/lobby/matches';

/** Ana and Ben at the main table, at the first tick of play. */
async function playing(settings = {}) {
  const test = await startTestRoom();
  const [ana, ben] = [await test.program(), await test.program()];
  await ana.send(MAIN, 'join', { name: 'Ana', feed: true });
  await ben.send(MAIN, 'join', { name: 'Ben' });
  await ana.send(MAIN, 'settings', settings);
  await ana.send(MAIN, 'start');
  await test.pass(3.01, ana, ben);
  return { ...test, ana, ben };
}

describe('the main table', () => {
  it('gives a seat, and announces it with the state', async () => {
    const { program, spectator, pass } = await startTestRoom();
    const ana = await program();
    expect(await ana.send(MAIN, 'join', { name: '  Ana ' })).toEqual({
      type: 'joined',
      game: 'tally',
      match: 'main',
      seat: 0,
    });
    await pass(0.05);
    const state = { players: [{ seat: 0, score: 0, x: 0 }] };
    expect(spectator.json('clients/tally/new_player')).toEqual([
      { match: 'main', seat: 0, name: 'Ana', state },
    ]);
    expect(spectator.json(PLAYERS).at(-1)).toMatchObject({
      match: 'main',
      phase: 'waiting',
      state,
      result: null,
    });
  });

  it('takes a join and the commands right behind it in order', async () => {
    const { program, spectator, pass } = await startTestRoom();
    const { client, key, catchUp } = await program();
    for (const type of ['join', 'add_bot', 'ready'])
      client.publish(MAIN, JSON.stringify({ type, key, name: 'Ana' }));
    await catchUp();
    await pass(0.05);
    expect(spectator.json(PLAYERS).at(-1).phase).toBe('countdown');
  });

  it('publishes at least once a second at rest, and 10 times in play', async () => {
    const idle = await startTestRoom();
    await idle.pass(10);
    expect(idle.spectator.json(PLAYERS).length).toBeGreaterThanOrEqual(10);
    expect(idle.spectator.json(MATCHES).length).toBeGreaterThanOrEqual(10);

    const { spectator, ana, ben, pass } = await playing();
    await pass(2, ana, ben);
    const ticks = (views) => views.filter(({ phase }) => phase === 'playing').map(({ tick }) => tick);
    expect(ticks(spectator.json(PLAYERS))).toEqual(Array.from({ length: 21 }, (_, index) => 3 * index));
    expect(ticks(ana.answers())).toEqual(ticks(spectator.json(PLAYERS)));
    expect(ticks(ben.answers())).toEqual([]);
  });

  it('holds public play back for a game that asks, but not the seated player’s feed', async () => {
    const { spectator, ana, ben, pass } = await playing({ delay: 3 });
    await pass(4, ana, ben);
    expect(ana.answers().at(-1)).toMatchObject({ type: 'view', tick: 120 });
    expect(spectator.json(PLAYERS).at(-1).tick).toBe(30);

    await ana.send(MAIN, 'score', { points: 10 });
    await pass(2.9, ana, ben);
    expect(spectator.json(PLAYERS).at(-1).phase).toBe('playing');
    await pass(0.3, ana, ben);
    expect(spectator.json(PLAYERS).at(-1).result.winner).toBe(0);
  });

  it('knows a key on a new connection as the same player', async () => {
    const { program, spectator, ana, pass } = await playing();
    const again = await program(ana.key);
    expect(await again.send(MAIN, 'join', { name: 'Ana' })).toMatchObject({ type: 'joined', seat: 0 });
    await again.send(MAIN, 'input', { move: 1 });
    await pass(1);
    expect(spectator.json(PLAYERS).at(-1).state.players[0].x).toBe(30);
  });

  it('never shows a key', async () => {
    const { spectator, ana, ben, logged, pass } = await playing();
    await ana.sendRaw(MAIN, `{"type":"score","key":"${ana.key}",}`);
    await ana.send(MAIN, 'explode');
    await pass(1, ana, ben);
    const everything = [...spectator.heard, ...ana.heard].map(({ topic, payload }) => `${topic} ${payload}`);
    expect(everything.join()).toContain('not valid JSON');
    expect([...everything, ...logged].join()).not.toContain(ana.key);
  });
});

describe('bad commands', () => {
  it.each([
    ['an unknown type', 'dance', {}, 'bad_message', 'one of'],
    ['a type from Object', 'constructor', {}, 'bad_message', 'one of'],
    ['a lobby command', 'hello', { name: 'Ana' }, 'bad_message', 'one of'],
    ['no type', undefined, {}, 'bad_message', 'type'],
    ['a short key', 'ping', { key: 'short' }, 'bad_message', 'key'],
    ['a wrong field', 'score', { points: 'many' }, 'bad_message', 'points'],
    ['an input out of range', 'input', { move: 2 }, 'bad_message', 'move'],
    ['an oversized name', 'join', { name: 'x'.repeat(50_000) }, 'bad_message', '1 to 24'],
    ['a name with an escape', 'join', { name: 'A\u001b[2J' }, 'bad_message', 'printable'],
    ['an invisible name', 'join', { name: '\u200b\u3164' }, 'bad_message', 'printable'],
    ['a taken name', 'join', { name: 'bEN' }, 'name_taken', 'name'],
    ['a stranger’s order', 'score', { key: secret(), points: 1 }, 'not_seated', 'join'],
    ['a stranger’s sync', 'sync', { key: secret() }, 'not_seated', 'join'],
    ['a late join', 'join', { key: secret(), name: 'Cy' }, 'match_started', 'played'],
    ['a late setting', 'settings', { goal: 1 }, 'match_started', 'played'],
  ])('%s gets a named error and changes nothing', async (_, type, fields, code, cause) => {
    const { spectator, ana, pass } = await playing();
    const before = spectator.json(PLAYERS).at(-1);
    expect(await ana.send(MAIN, type, fields)).toMatchObject({
      type: 'error',
      code,
      message: expect.stringContaining(cause),
    });
    await pass(0.1);
    expect(spectator.json(PLAYERS).at(-1)).toEqual({ ...before, tick: 3 });
  });

  it('answers the game’s own refusal with the command’s ref', async () => {
    const { ben, pass } = await playing();
    await ben.send(MAIN, 'score', { points: -1, ref: 7 });
    await pass(0.05, ben);
    expect(ben.answers().at(-1)).toMatchObject({ type: 'error', code: 'negative', ref: 7 });
  });

  it('answers JSON that a shell has stripped of quotes, and survives what has no sender', async () => {
    const { program } = await startTestRoom();
    const ana = await program();
    for (const junk of ['', 'null', '[]', '7', '\u0000', '['.repeat(60_000)]) {
      expect(await ana.sendRaw(MAIN, junk)).toEqual([]);
    }
    const answers = await ana.sendRaw(MAIN, `{type:join,key:${ana.key},inbox:${ana.inbox}}`);
    expect(answers).toMatchObject([{ code: 'bad_message', message: expect.stringContaining('no quotes') }]);
  });

  it('refuses a match or a game that does not exist', async () => {
    const ana = await (await startTestRoom()).program();
    for (const topic of [`${MAIN}/ZZZZ`, 'clients/chess/sala', 'clients/lobby/sala/X']) {
      expect((await ana.send(topic, 'join', { name: 'Ana' })).code).toBe('no_such_match');
    }
  });

  it('limits each key to 120 a second', async () => {
    const { program, pass } = await startTestRoom();
    const [ana, ben] = [await program(), await program()];
    const ping = JSON.stringify({ type: 'ping', key: ana.key, inbox: ana.inbox });
    for (let sent = 0; sent < 130; sent++) ana.client.publish(LOBBY, ping);
    await ana.catchUp();
    expect(
      ana
        .answers()
        .map(({ type, code }) => code ?? type)
        .sort(),
    ).toEqual([...Array(120).fill('pong'), ...Array(10).fill('rate_limited')]);
    expect(await ben.send(LOBBY, 'ping')).toEqual({ type: 'pong' });
    await pass(0.1);
    expect(await ana.send(MAIN, 'ping')).toEqual({ type: 'pong' });
  });
});

it('ends a match that throws, tells its players, and keeps the others', async () => {
  const { program, spectator, ana, ben, logged, pass } = await playing();
  const cy = await program();
  const { match } = await cy.send(LOBBY, 'create', { name: 'Cy', game: 'tally' });
  await ana.send(MAIN, 'explode');
  await pass(0.2, ben);
  expect(ben.answers().at(-1)).toMatchObject({ type: 'unseated', reason: 'failed' });
  expect(logged.join()).toContain('boom');
  expect(spectator.json(MATCHES).at(-1)).toMatchObject([
    { match, players: 1 },
    { match: 'main', phase: 'waiting', players: 0 },
  ]);
  expect(await ana.send(MAIN, 'join', { name: 'Ana' })).toMatchObject({ type: 'joined' });
});

it.each([
  ['type', {}],
  ['map', { type: 'settings' }],
])('refuses a %s that poses as a text, and the match goes on', async (field, command) => {
  const { program, logged } = await startTestRoom();
  const ana = await program();
  await ana.send(MAIN, 'join', { name: 'Ana' });
  const posing = { ...command, key: ana.key, [field]: { length: { toString: null } } };
  expect(await ana.sendRaw(MAIN, JSON.stringify(posing))).toMatchObject([{ code: 'bad_message' }]);
  expect(await ana.send(MAIN, 'ready')).toBeUndefined();
  expect(logged).toEqual([]);
});
