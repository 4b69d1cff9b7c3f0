// A front, its workers and their players in one process, with a real store and time that only the test moves.

import { pino } from 'pino';
import type { RoomService } from '#cli/serve/room-service.ts';
import { openRoom } from '#cli/serve/room-service.ts';
import { tally, tallyMaps } from '#common/match/testing/tally.ts';
import { type HostAction, hostAction } from '#common/protocol/console.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import { isKeyframe } from '#common/sync/stream.ts';
import { Worker } from '#room/cluster/worker/worker.ts';
import type { RoomAction } from '#room/lobby/host/actions.ts';
import type { RoomOptions } from '#room/room.ts';
import { Scheduler } from '#room/scheduler.ts';
import { loadPlacements } from '#room/store/placements.ts';
import { openTestStore, scratchData } from '#room/store/testing/test-store.ts';
import { IDLE_METER } from '../../support/idle-meter.ts';
import { secret } from '../../support/test-room.ts';
import { type Link, MemoryBroker } from './memory-broker.ts';

const STEP_MS = 125;
const BUILD = 'one';

export interface Process {
  readonly link: Link;
  readonly clock: Scheduler;
  /** As after SIGSTOP. Its link must be stalled too. */
  paused: boolean;
}

export async function simulate(parts: Partial<RoomOptions> = {}) {
  const broker = new MemoryBroker();
  const logged: string[] = [];
  const log = pino({}, { write: (line) => logged.push(line) });
  const store = await openTestStore(await scratchData(), log);
  const { games = [tally] } = parts;
  const processes: Process[] = [];
  let now = 0;
  let front: Process & RoomService;

  function spawn(name: string): Process {
    const process = { link: broker.connect(name), clock: new Scheduler(), paused: false };
    processes.push(process);
    return process;
  }

  async function startFront(): Promise<void> {
    const process = spawn('front');
    const workers = { build: BUILD, time: () => now, sever: async (id: string) => broker.sever(id) };
    const usual = { games, maps: tallyMaps, log, store, chat: true, replayBudget: 1e9, meter: IDLE_METER };
    const service = await openRoom(
      { ...usual, ...parts, bus: process.link.bus, clock: process.clock },
      workers,
    );
    front = Object.assign(process, service);
  }

  function startWorker(build = BUILD, meter = IDLE_METER) {
    const id = `w${processes.length}`;
    const process = spawn(id);
    const { link, clock } = process;
    const refusals: string[] = [];
    const own = { id, build, games, bus: link.bus, clock, meter, log, time: () => now };
    const worker = new Worker({
      ...own,
      connection: () => link.connection,
      refused: (why) => refusals.push(why),
    });
    return Object.assign(process, { id, worker, refusals });
  }

  async function settle(): Promise<void> {
    await broker.settle();
    await front.room.writeQueue.flush();
    // A chat line goes to the store by itself.
    await store.data.query('SELECT 1');
    await broker.settle();
  }

  async function pass(seconds: number, afterStep?: () => unknown): Promise<void> {
    for (let left = 1000 * seconds; left > 0; left -= STEP_MS) {
      now += STEP_MS;
      for (const { clock, paused, link } of processes) if (!paused && !link.dead) clock.advance(STEP_MS);
      await settle();
      await afterStep?.();
    }
  }

  /** It names its inbox once, as a page does. */
  function program(name: string) {
    const { link, clock } = spawn(name);
    const [key, inbox] = [secret(), secret()];
    const answers = [];
    let ref = 0;
    link.bus.subscribe(topics.inbox(inbox), (_topic, payload) => {
      if (!isKeyframe(payload)) answers.push(JSON.parse(`${payload}`));
    });
    const send = (to: MatchAddress | undefined, type: string, fields = {}): void =>
      link.bus.publish(
        to ? topics.commands(to) : topics.lobbyCommands,
        JSON.stringify({ type, key, name: type === 'settings' ? undefined : name, ...fields }),
      );
    send(undefined, 'ping', { inbox });

    /** Every answer that the command brings within half a second. */
    async function ask(to: MatchAddress | undefined, type: string, fields = {}) {
      const own = ++ref;
      send(to, type, { ...fields, ref: own });
      await pass(0.5);
      return answers.filter((answer) => answer.ref === own);
    }
    const last = (type: string) => answers.findLast((answer) => answer.type === type);
    return { inbox, link, clock, answers, send, ask, last };
  }

  async function ownerOf({ game, match }: MatchAddress): Promise<string> {
    const placements = await loadPlacements(store.data);
    return placements.find((one) => one.game === game && one.match === match)?.worker ?? 'front';
  }

  await startFront();
  const act = async (action: HostAction) => {
    const [outcome] = await Promise.all([
      front.room.host.act(hostAction.parse(action) as RoomAction),
      pass(0.5),
    ]);
    return outcome;
  };
  return { broker, store, logged, front: () => front, startFront, startWorker, pass, program, ownerOf, act };
}
