// A sample of `npm run soak`. The test moves the room's clock itself, so the 60 s hold passes at once.

import { expect, onTestFinished, test, vi } from 'vitest';
import { Metronome } from '#cli/load/metronome.ts';
import { type PlayerSetup, ScriptedPlayer } from '#cli/load/player.ts';
import { botScript, type Script } from '#cli/load/script.ts';
import { Wire } from '#cli/load/wire.ts';
import type { Game } from '#common/game/contract.ts';
import { games } from '#common/games/index.ts';
import type { Answer } from '#common/protocol/answers.ts';
import { EMPTY_TABLE_MS, HOLD_MS } from '#common/protocol/limits.ts';
import { MAIN_TABLE } from '#common/protocol/topics.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import { Scheduler } from '#room/scheduler.ts';
import { flood } from '../../bench/soak/flooder.ts';
import { Tally } from '../../bench/soak/scene.ts';
import { startTestSala } from '../support/start-test-sala.ts';

const sockets = (): number =>
  process.getActiveResourcesInfo().filter((kind) => kind === 'TCPSocketWrap').length;

test('players play beside a flooder, who is refused, and all that they leave behind goes', async () => {
  const run = vi.spyOn(Scheduler.prototype, 'run').mockReturnValue(() => {});
  const sala = await startTestSala();
  const [clock] = run.mock.contexts as Scheduler[];
  // Twice as fast as real time, to shorten the countdown.
  const ticking = setInterval(() => clock?.advance(40), 20);
  const end = new AbortController();
  onTestFinished(async () => {
    end.abort();
    clearInterval(ticking);
    await sala.close();
  });
  const baseline = sockets();
  const { library } = await loadMapLibrary(games, [SHIPPED_MAPS]);
  const repertoire = games.map((game) => ({ game, script: botScript(game, library, 2, 1) }));
  const metronome = new Metronome();
  const wires: Wire[] = [];

  async function arrive(
    part: { game: Game; script: Script },
    name: string,
    more: Pick<PlayerSetup, 'delivery' | 'onAnswer' | 'onSnapshot'>,
  ): Promise<ScriptedPlayer> {
    const wire = await Wire.connect(more.delivery === 'stream' ? sala.webSocketUrl : sala.mqttUrl);
    const key = `player-number-${wires.push(wire)}-key`;
    return new ScriptedPlayer({
      ...part,
      ...more,
      wire,
      metronome,
      identity: { key, inbox: `for-${key}`, name },
    });
  }

  const tally = new Tally();
  const flooding = flood({ ...sala, repertoire, metronome, tally, over: end.signal }, 1);
  const slips: Answer[] = [];
  const moves = new Set<string>();
  const onAnswer = (answer: Answer): void => {
    if (answer.type === 'stream') moves.add(answer.match);
    if (answer.type === 'error' && ['bad_message', 'rate_limited'].includes(answer.code)) slips.push(answer);
  };
  await Promise.all(
    repertoire.map(async (part) => {
      const { id, seats, steering } = part.game;
      const acknowledged = new Set<number>();
      const onSnapshot: PlayerSetup['onSnapshot'] = ({ acks }) => {
        for (const { seat, input } of acks) if (input > 5) acknowledged.add(seat);
      };
      const skimming = await arrive(part, `${id} page`, { delivery: 'stream', onAnswer });
      const decoding = await arrive(part, `${id} decoder`, { delivery: 'stream', onAnswer, onSnapshot });
      const program = await arrive(part, `${id} program`, { delivery: 'feed', onAnswer });
      const party = [skimming, decoding, program].slice(0, seats.max);
      skimming.sit({ type: 'create', seats: party.length, start: 'full' });
      await expect.poll(() => skimming.seat).toBeDefined();
      for (const player of party.slice(1)) player.sit({ type: 'join' }, skimming.seat);

      for (const player of party) await expect.poll(() => player.table?.phase).toBe('playing');
      const counted = party.map(({ updates }) => updates);
      await expect.poll(() => party.every(({ updates }, at) => updates > (counted[at] ?? 0))).toBe(true);
      await expect.poll(() => acknowledged.has(decoding.seat.seat)).toBe(Boolean(steering));

      // The stream moves to a new topic, and those who stay are told.
      decoding.leave();
      await expect.poll(() => skimming.table?.players.length).toBe(party.length - 1);
      // Where seats see different things, each has had a stream of its own all along.
      if (id !== 'raycast') await expect.poll(() => moves.has(skimming.seat.match)).toBe(true);
    }),
  );
  expect(slips).toEqual([]);
  for (const what of ['flooder refusals: rate_limited', 'flooder: closed by the server']) {
    await expect.poll(() => tally.counts[what], { message: what }).toBeGreaterThan(0);
  }

  end.abort();
  await flooding;
  for (const wire of wires) wire.destroy();
  await expect.poll(sockets).toBe(baseline);
  clock?.advance(HOLD_MS + 1000);

  // A newcomer is given a name that was held, and finds only the empty main tables. It asks until
  // then, since a match whose round was forfeited waits for the disk.
  const [part] = repertoire;
  if (!part) throw new Error('There is no game.');
  let latest: Answer | undefined;
  const newcomer = await arrive(part, '', {
    delivery: 'feed',
    onAnswer: (answer) => {
      if (answer.type !== 'pong') latest = answer;
    },
  });
  const greeting = (): Answer | undefined => {
    // A waiting table outlasts its owner for a while.
    clock?.advance(EMPTY_TABLE_MS);
    newcomer.send({ type: 'hello', name: `${part.game.id} page` });
    return latest;
  };
  const matches = games.map(({ id }) => ({ game: id, match: MAIN_TABLE, players: 0 }));
  await expect.poll(greeting).toMatchObject({ type: 'welcome', matches });
});

test('a wire that cannot connect says where, and why', async () => {
  const sala = await startTestSala();
  onTestFinished(sala.close);
  await expect(Wire.connect(sala.mqttUrl, { clientId: 'x'.repeat(1000) })).rejects.toThrow(
    `Could not connect to 127.0.0.1:${sala.mqttPort}: it refused, with return code 2.`,
  );
});
