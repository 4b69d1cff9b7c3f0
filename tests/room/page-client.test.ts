// The client of `common`, against the room and the broker that it is written for.

import mqtt from 'mqtt';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Client } from '#common/client/client.ts';
import { mqttTransport } from '#common/client/mqtt-transport.ts';
import { tally } from '#common/match/testing/tally.ts';
import { LOBBY, MAIN, secret, startTestRoom } from '../support/test-room.ts';

const TABLE = { game: 'tally', match: 'main' };

async function startPlayers(parts = {}) {
  const test = await startTestRoom(parts);

  async function player(name: string | null, key = secret()) {
    const link = { deaf: false, mute: false, now: 0, topics: [] as string[] };
    const real = mqttTransport((options) => mqtt.connect(`ws://127.0.0.1:${test.broker.ports.ws}`, options));
    const transport = {
      ...real,
      open: (listener) =>
        real.open({
          ...listener,
          received: (topic, payload) => link.deaf || listener.received(topic, payload),
        }),
      publish: (topic, payload) => link.mute || real.publish(topic, payload),
      subscribe: (topic) => real.subscribe(topic).then(() => void link.topics.push(topic)),
    };
    const client = new Client({ transport, key, inbox: secret(), now: () => link.now });
    onTestFinished(() => client.close());
    await expect.poll(() => client.link.value).toBe('online');
    if (name) expect(await client.hello(name)).toBeUndefined();

    function wait(ms: number): void {
      for (let left = ms; left > 0; left -= 250) {
        link.now += 250;
        client.beat();
      }
    }
    return { client, link, key, wait, snapshot: () => client.visit.value?.snapshot.value };
  }

  /** Polls, and lets a tick pass each time. */
  const soon = <T>(read: () => T) =>
    expect.poll(() => {
      test.clock.advance(1000 / 30);
      return read();
    });

  /** Ana, playing against a bot. */
  async function inPlay(settings = {}) {
    const ana = await player('Ana');
    await ana.client.join(TABLE);
    await soon(ana.snapshot).toBeDefined();
    for (const command of [{ type: 'settings', settings }, { type: 'add_bot' }, { type: 'ready' }]) {
      ana.client.visit.value.send(command);
    }
    await soon(() => ana.snapshot().table.phase).toBe('playing');
    return ana;
  }

  return { ...test, player, soon, inPlay };
}

describe('the client', () => {
  it('follows a match from its seat, as a nameless spectator does from outside', async () => {
    const { player, soon, inPlay } = await startPlayers();
    const ana = await inPlay();
    const watcher = await player(null);
    await watcher.client.watch(TABLE);
    await soon(watcher.snapshot).toBeDefined();

    ana.client.visit.value.send({ type: 'score', points: -1 });
    await soon(() => ana.client.visit.value.refusal.value?.code).toBe('negative');
    ana.client.visit.value.send({ type: 'score', points: 10 });
    await soon(() => watcher.snapshot().table.result?.winner).toBe(0);
    await expect.poll(() => ana.snapshot().state).toEqual(watcher.snapshot().state);
  });

  it('recovers from lost frames with a keyframe', async () => {
    const { clock, soon, inPlay, spectator } = await startPlayers();
    const ana = await inPlay();
    const { tick } = ana.snapshot();
    ana.link.deaf = true;
    clock.advance(1000);
    await spectator.catchUp();
    ana.link.deaf = false;
    await soon(() => ana.snapshot().tick).toBeGreaterThan(tick + 30);
  });

  it('notices silence within 3 s, and returns to the same visit on a new connection', async () => {
    const { soon, inPlay } = await startPlayers();
    const ana = await inPlay();
    const visit = ana.client.visit.value;
    Object.assign(ana.link, { deaf: true, mute: true });
    ana.wait(3000);
    expect(ana.client.link.value).toBe('offline');
    ana.wait(4000);
    Object.assign(ana.link, { deaf: false, mute: false });

    const { tick } = ana.snapshot();
    await soon(() => ana.snapshot().tick).toBeGreaterThan(tick);
    expect([ana.client.link.value, ana.client.visit.value]).toEqual(['online', visit]);
  });

  it('does not take its own long sleep for a dead link', async () => {
    const ana = await (await startPlayers()).player('Ana');
    ana.link.now += 30_000;
    ana.client.beat();
    expect(ana.client.link.value).toBe('online');
  });

  it('gives up a seat that it left while the link was dead', async () => {
    const { soon, inPlay, spectator } = await startPlayers();
    const ana = await inPlay();
    Object.assign(ana.link, { deaf: true, mute: true });
    await ana.client.leave();
    ana.wait(7000);
    Object.assign(ana.link, { deaf: false, mute: false });
    await expect
      .poll(() => spectator.send(LOBBY, 'hello', { name: 'Eye' }))
      .toMatchObject({ matches: [{ players: 0 }] });
    await soon(() => ana.client.matches.value).toMatchObject([{ phase: 'waiting' }]);
  });

  it('keeps every frame when a leaver moves the live stream, which then goes quiet', async () => {
    const { clock, program, soon, inPlay } = await startPlayers();
    const ana = await inPlay({ late: true });
    const spy = await program();
    const { stream } = await spy.send(MAIN, 'join', { name: 'Spy', stream: true });
    await spy.client.subscribeAsync(stream);
    const ticks: number[] = [];
    ana.client.visit.value.snapshot.subscribe(({ tick }) => void ticks.push(tick));

    await spy.send(MAIN, 'leave');
    clock.advance(200);
    await expect.poll(() => ana.link.topics.filter((topic) => topic.startsWith('s/'))).toHaveLength(2);
    clock.advance(2000);
    await soon(() => ticks.length).toBeGreaterThan(66);
    expect(ticks).toEqual(ticks.map((_, index) => ticks[0] + index));
    await spy.catchUp();
    expect(spy.raw(stream).length).toBeLessThanOrEqual(15);
  });

  it('says why a visit ended', async () => {
    const { player, soon } = await startPlayers();
    const [ana, ben, watcher] = [await player('Ana'), await player('Ben'), await player(null)];
    await ana.client.create('tally');
    const address = ana.client.seatedAt.value;
    await Promise.all([ben.client.join(address), watcher.client.watch(address)]);
    await soon(() => [ana, ben, watcher].every(({ snapshot }) => snapshot())).toBe(true);

    ana.client.visit.value.send({ type: 'kick', seat: 1 });
    await soon(() => ben.client.ending.value).toEqual({ address, reason: 'kicked' });
    await ana.client.leave();
    await soon(() => watcher.client.ending.value).toEqual({ address, reason: 'no_such_match' });
    expect((await ben.client.join(address))?.code).toBe('no_such_match');
  });

  it('yields to another client with its key, which finds the seat', async () => {
    const { player, inPlay } = await startPlayers();
    const first = await inPlay();
    const second = await player('Ana', first.key);
    await expect.poll(() => first.client.link.value).toBe('replaced');
    expect(second.client.seatedAt.value).toEqual(TABLE);
  });

  it('hears that the host is stopping', async () => {
    const { player, close } = await startPlayers();
    const { client } = await player(null);
    close();
    await expect.poll(() => client.link.value).toBe('closed');
  });
});

describe('the client in a queue', () => {
  const games = [{ ...tally, seats: { min: 2, max: 2 } }];

  it('is matched, chats at its table, and is back in the queue when its partner leaves', async () => {
    const { player, soon } = await startPlayers({ games });
    const [ana, ben] = [await player('Ana'), await player('Ben')];
    await ana.client.queue('tally');
    expect(await ben.client.chat.say('Anyone?')).toBeUndefined();
    await expect.poll(() => ana.client.chat.lines.value).toMatchObject([{ name: 'Ben', text: 'Anyone?' }]);
    expect(ana.client.queuedFor.value).toBe('tally');

    await ben.client.queue('tally');
    await soon(() => [ana, ben].map(({ client }) => client.visit.value?.seat)).toEqual([0, 1]);
    await ana.client.chat.say('Ready?');
    await expect.poll(() => ben.client.chat.lines.value).toMatchObject([{ text: 'Ready?' }]);
    expect(ana.client.queuedFor.value).toBeNull();

    await ben.client.leave();
    await soon(() => ana.client.queuedFor.value).toBe('tally');
    expect([ana.client.visit.value, ana.client.ending.value]).toEqual([null, null]);
    await expect.poll(() => ana.client.chat.lines.value).toMatchObject([{ text: 'Anyone?' }]);
  });

  it('hands back a seat that crossed with its cancelling', async () => {
    const { player, soon } = await startPlayers({ games });
    const [ana, ben] = [await player('Ana'), await player('Ben')];
    await ana.client.queue('tally');
    ana.link.mute = true;
    await ana.client.leave();
    ana.link.mute = false;
    await ben.client.queue('tally');
    await expect.poll(() => ben.client.seatedAt.value).not.toBeNull();
    await soon(() => ben.client.queuedFor.value).toBe('tally');
    expect(ana.client.visit.value).toBeNull();
  });

  it('queues again when it was dropped for a silence', async () => {
    const { player, soon, clock } = await startPlayers({ games });
    const [ana, ben] = [await player('Ana'), await player('Ben')];
    await ana.client.queue('tally');
    clock.advance(3200);
    await ben.client.queue('tally');
    await soon(() => ana.snapshot()?.table.players.length).toBe(2);
  });
});
