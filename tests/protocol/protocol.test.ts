// The public protocol from end to end, alike on the embedded broker and on Mosquitto with the shipped ACL.

import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { type Mosquitto, startMosquitto } from '../support/mosquitto.ts';
import { PATIENCE, Program } from '../support/program.ts';
import { startTestSala, type TestSala } from '../support/start-test-sala.ts';

const LOBBY = 'clients/lobby/sala';
const HOST_TOKEN = 'the-token-of-the-host';
const DUEL = `game: conquista\nname: Duo\nsize: [600, 400]\ncities:\n- { x: 100, y: 9, start: true }\n- { x: 500, y: 9, start: true }\n`;

const eventually = (check: () => unknown): Promise<unknown> => vi.waitFor(check, PATIENCE);
const codeOf = async (answer: Promise<{ code?: string }>): Promise<unknown> => (await answer).code;

/** What each game's first seat does, and what its feed must then show. */
const MOVES = {
  async conquista(ana: Program, table: string): Promise<void> {
    const [mine, theirs] = [0, 1].map((seat) => ana.view.state.cities.find(({ owner }) => owner === seat).id);
    expect(await codeOf(ana.ask(table, { type: 'upgrade', city: theirs }))).toBe('not_your_city');
    ana.send(table, { type: 'send', from: mine, to: theirs, mode: 2 });
    await eventually(() =>
      expect(ana.view.state.moves).toMatchObject([{ owner: 0, from: mine, to: theirs }]),
    );
  },
  async raycast(ana: Program, table: string): Promise<void> {
    expect(await codeOf(ana.ask(table, { type: 'input', forward: 2 }))).toBe('bad_message');
    ana.send(table, { type: 'input', angle: 135 });
    await eventually(() => expect(ana.view.state.players[0]).toMatchObject({ seat: 0, angle: 135 }));
  },
  async noodle(ana: Program, table: string): Promise<void> {
    const { x } = ana.view.state.players[0];
    ana.send(table, { type: 'input', move: 1 });
    await eventually(() => expect(ana.view.state.players[0].x).toBeGreaterThan(x));
  },
};

describe.concurrent.each(['the embedded broker', 'Mosquitto'])('on %s', (kind) => {
  const programs: Program[] = [];
  let mosquitto: Mosquitto | undefined;
  let sala: TestSala;

  beforeAll(async () => {
    if (kind === 'Mosquitto') mosquitto = await startMosquitto();
    sala = await startTestSala({ outside: mosquitto?.settings, hostToken: HOST_TOKEN });
  });
  afterAll(async () => {
    await Promise.all(programs.map((program) => program.close()));
    await sala.close();
    await mosquitto?.close();
  });

  async function connect(url = sala.mqttUrl): Promise<Program> {
    const program = await Program.connect(url);
    programs.push(program);
    return program;
  }

  async function create(owner: Program, name: string, options: object = {}) {
    const joined = await owner.ask(LOBBY, { type: 'create', name, game: 'conquista', ...options });
    return { match: joined.match, table: `clients/conquista/sala/${joined.match}` };
  }

  it.each(Object.entries(MOVES))('%s is played at its main table, to a stored result', async (game, move) => {
    const [table, players] = [`clients/${game}/sala`, `clients/${game}/players`];
    const [ana, ben, spectator] = await Promise.all([connect(), connect(sala.webSocketUrl), connect()]);
    await spectator.follow(players, `clients/${game}/new_player`);
    const joined = await ana.keepAlive().ask(table, { type: 'join', name: `Ana ${game}`, feed: true });
    expect(joined).toMatchObject({ type: 'joined', game, match: 'main', seat: 0 });
    expect(await ben.keepAlive().ask(table, { type: 'join', name: `Ben ${game}` })).toMatchObject({
      seat: 1,
    });
    for (const player of [ana, ben]) player.send(table, { type: 'ready' });

    await eventually(() => expect(ana.view.phase).toBe('playing'));
    await move(ana, table);
    ben.send(table, { type: 'leave' });
    await eventually(() => expect(spectator.json(players).at(-1).result).toMatchObject({ winner: 0 }));

    const phases = new Set(spectator.json(players).map(({ phase }) => phase));
    expect([...phases].slice(-3)).toEqual(['countdown', 'playing', 'finished']);
    expect(spectator.json(`clients/${game}/new_player`)).toMatchObject([
      { match: 'main', seat: 0, name: `Ana ${game}`, state: {} },
      { seat: 1 },
    ]);
    const results = await (await fetch(`${sala.url}api/results`)).json();
    const stored = results.find((round) => round.game === game && round.match === 'main');
    expect((await fetch(`${sala.url}api/replays/${stored.id}`)).status).toBe(200);
  });

  it('the lobby lists names and matches, and carries chat', async () => {
    const [cy, spectator] = await Promise.all([connect(), connect()]);
    await spectator.follow('clients/lobby/online', 'clients/lobby/matches', 'clients/+/chat/#');
    expect(await cy.keepAlive().ask(LOBBY, { type: 'hello', name: 'Cy' })).toMatchObject({ type: 'welcome' });
    expect(await codeOf(spectator.ask(LOBBY, { type: 'hello', name: 'CY' }))).toBe('name_taken');
    cy.send(LOBBY, { type: 'chat', text: 'Anyone?' });
    const { match, table } = await create(cy, 'Cy', { title: 'Rematch' });
    cy.send(table, { type: 'chat', text: 'Sit down' });
    await eventually(() => {
      expect(spectator.json('clients/lobby/chat')).toMatchObject([{ name: 'Cy', text: 'Anyone?' }]);
      expect(spectator.json(`clients/conquista/chat/${match}`)).toMatchObject([{ text: 'Sit down' }]);
      expect(spectator.json('clients/lobby/online').at(-1)).toContain('Cy');
      expect(spectator.json('clients/lobby/matches').at(-1)).toContainEqual(
        expect.objectContaining({ match, title: 'Rematch', phase: 'waiting' }),
      );
    });
    const { chat } = await spectator.ask(LOBBY, { type: 'hello', name: 'Di' });
    expect(chat).toMatchObject([{ text: 'Anyone?' }]);
  });

  it('a refusal names its cause, at any QoS', async () => {
    const [ed, flo, gus] = await Promise.all([connect(), connect(), connect()]);
    const { table } = await create(ed.keepAlive(), 'Ed', { seats: 2 });
    await flo.keepAlive().ask(table, { type: 'join', name: 'Flo' });
    expect(await codeOf(flo.ask(table, { type: 'start' }, 1))).toBe('not_owner');
    expect(await codeOf(gus.ask(table, { type: 'join', name: 'Gus' }, 2))).toBe('match_full');
    expect(await codeOf(gus.ask(table, { type: 'ready' }))).toBe('not_seated');
    expect(await codeOf(gus.ask(table, { type: 'dance' }))).toBe('bad_message');
    expect(await codeOf(gus.ask('clients/noodle/sala/NONE', { type: 'ready' }))).toBe('no_such_match');
    expect(await codeOf(ed.ask(table, { type: 'settings', map: 'atlantis' }))).toBe('no_such_map');
    for (let count = 0; count < 600; count++) gus.send(LOBBY, { type: 'ping' });
    await eventually(() => expect(gus.json().map(({ code }) => code)).toContain('rate_limited'));
  });

  it('the key is the player: silence shows, and a new connection has the same seat', async () => {
    const [hal, again] = await Promise.all([connect(), connect()]);
    const { match, table } = await create(hal, 'Hal');
    await hal.close();
    const players = `clients/conquista/players/${match}`;
    await again.follow(players);
    await eventually(() => expect(again.json(players).at(-1).players).toMatchObject([{ connected: false }]));
    again.send(table, { type: 'ready', key: hal.key });
    const back = [
      {
        seat: 0,
        team: null,
        name: 'Hal',
        person: expect.any(String),
        connected: true,
        ready: true,
        bot: false,
      },
    ];
    await eventually(() => expect(again.json(players).map((view) => view.players)).toContainEqual(back));
  });

  it('the queue pairs two who wait', async () => {
    const pair = await Promise.all([connect(), connect()]);
    for (const [index, one] of pair.entries()) {
      one.keepAlive().send(LOBBY, { type: 'queue', game: 'noodle', name: `Queuer ${index}` });
    }
    const seatOf = (one: Program) => one.json().find(({ type }) => type === 'joined');
    await eventually(() => expect(pair.map(seatOf)).not.toContain(undefined));
    expect(seatOf(pair[0]).match).toBe(seatOf(pair[1]).match);
  });

  it('nobody reads a command or forges a view, and an oversized command is not obeyed', async () => {
    const [ivy, spy, large] = await Promise.all([connect(), connect(), connect()]);
    // Mosquitto refuses a filter that goes beyond the public topics, which is an error to MQTT.js.
    await Promise.allSettled(['#', 'clients/+/sala/#', 'clients/+/players/#'].map((one) => spy.follow(one)));
    const { match, table } = await create(ivy.keepAlive(), 'Ivy');
    const players = `clients/conquista/players/${match}`;
    await ivy.follow(players);
    for (const topic of [players, `clients/inbox/${ivy.inbox}`]) spy.send(topic, { forged: true });
    large.send(table, { type: 'join', name: 'Large', padding: 'x'.repeat(70_000) });
    await spy.ask(table, { type: 'join', name: 'Spy' });
    const views = ivy.json(players).length;
    await eventually(() => expect(ivy.json(players).length).toBeGreaterThan(views + 1));

    expect(ivy.json(players).at(-1).players).toMatchObject([{ name: 'Ivy' }, { name: 'Spy' }]);
    expect(ivy.heard.filter(({ payload }) => payload.includes('forged'))).toEqual([]);
    expect(spy.json(players)).not.toEqual([]);
    expect(
      spy.heard.filter(({ topic, payload }) => /sala|^i\//.test(topic) || payload.includes(ivy.key)),
    ).toEqual([]);
  });

  it('a published map is played, and the host sees and ends its match', async () => {
    const headers = { Authorization: `Bearer ${'author'.repeat(6)}` };
    const { id } = await (
      await fetch(`${sala.url}api/published`, { method: 'POST', headers, body: DUEL })
    ).json();
    const jo = await connect();
    const { match } = await create(jo.keepAlive(), 'Jo', { map: id, feed: true });
    await eventually(() => expect(jo.view.map).toBe(id));

    const host = { headers: { Authorization: `Bearer ${HOST_TOKEN}` } };
    expect(await (await fetch(`${sala.url}api/host`, host)).text()).toContain(match);
    const body = JSON.stringify({ type: 'end', match: { game: 'conquista', match } });
    expect((await fetch(`${sala.url}api/host`, { ...host, method: 'POST', body })).status).toBe(200);
    await eventually(() => expect(jo.json()).toContainEqual(expect.objectContaining({ reason: 'ended' })));
  });

  it('a classic client is told the matches', async () => {
    const old = await connect();
    old.client.publish(`clients/raycast/classic/${old.inbox}/${old.key}`, '');
    await eventually(() => expect(old.heard).toHaveLength(1));
    expect(old.heard[0].payload.readInt32BE(0)).toBeLessThanOrEqual(1);
  });

  it('/healthz and /metrics answer', async () => {
    expect(await (await fetch(`${sala.url}healthz`)).text()).toBe('ok\n');
    expect(await (await fetch(`${sala.url}metrics`)).text()).toMatch(/^sala_players_online \d/m);
  });
});
