// A worker: it runs the matches that the front gives it, and keeps nothing of its own.

import type { Game } from '#common/game/contract.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { sameMatch } from '#common/protocol/topics.ts';
import { EventLog } from '#room/lobby/event-log.ts';
import type { Write } from '#room/store/write-queue.ts';
import { LoadGuard } from '../../match/load/load-guard.ts';
import type { Meter } from '../../match/load/meter.ts';
import { CommandReader, type ReaderContext } from '../../people/command-reader.ts';
import { causeOf } from '../../store/data-folder.ts';
import { WriteQueue } from '../../store/write-queue.ts';
import type { ORDERS, Order, Report, SentEntry } from '../messages.ts';
import type { Handlers } from '../rpc.ts';
import type { WorkerContext } from './context.ts';
import { FrontLink, type FrontLinkParts } from './front-link.ts';
import { gatedBus, gatedClock } from './lease.ts';
import { WorkerClients } from './worker-clients.ts';
import { WorkerMatch } from './worker-match.ts';

const REPORTS_A_SECOND = 5;

export interface WorkerParts extends FrontLinkParts {
  readonly games: readonly Game[];
  readonly meter: Meter;
}

export class Worker {
  readonly #parts: WorkerParts;
  readonly #context: WorkerContext;
  readonly #matches = new Map<number, WorkerMatch>();
  /** Those that have stopped, until the front knows. Left out of `hello`, they would be started again. */
  readonly #stopped = new Map<number, Report<'hello'>[number]>();
  readonly #rules: ReaderContext & { chat: boolean };
  #leaving = false;
  /** What the front has been told of its load in this session. */
  #busy: Refusal | undefined;

  constructor(parts: WorkerParts) {
    this.#parts = parts;
    const frontLink = new FrontLink(parts, this.#orders(), () => [
      ...Array.from(this.#matches.values(), ({ claim }) => claim),
      ...this.#stopped.values(),
    ]);
    const bus = gatedBus(parts.bus, () => frontLink.lease.valid);
    const clock = gatedClock(parts.clock, () => frontLink.lease.valid);
    const clients = new WorkerClients(bus, clock, frontLink);
    new EventLog(parts.log).followRefusals(clients);
    this.#rules = {
      rulings: clients.rulings,
      games: parts.games.map(({ id }) => id),
      chat: true,
      gameAt: (address) => parts.games.find(({ id }) => id === address.game),
      // A match hears of a command once the front has let it in.
      heard: () => undefined,
      failed: (address, error) => {
        for (const { runner } of this.#matches.values())
          if (sameMatch(runner.address, address)) runner.fail(error);
      },
    };
    this.#context = {
      bus,
      clock,
      log: parts.log,
      load: new LoadGuard(parts.clock, parts.meter, parts.log),
      frontLink,
      clients,
      reader: new CommandReader(clock, clients, this.#rules),
      writeQueue: new WriteQueue(async (batch) => {
        await frontLink.front.insist('keep', batch.flatMap(sent));
      }, clock),
    };
    clock.every(REPORTS_A_SECOND, () => {
      if (!frontLink.present) return;
      for (const workerMatch of this.#matches.values()) workerMatch.report();
      const busy = this.#context.load.tableRefusal();
      if (busy !== this.#busy) frontLink.front.tell('busy', busy ?? null);
      this.#busy = busy;
    });
  }

  /** Settles when the front has every match back. They are played on for as long as it is away. */
  async leave(): Promise<void> {
    const { frontLink, writeQueue } = this.#context;
    if (this.idle) return;
    if (!frontLink.present) await this.#frontIsBack();
    this.#leaving = true;
    for (const [epoch, workerMatch] of this.#matches) {
      this.#stopped.set(epoch, workerMatch.claim);
      workerMatch.handBack();
    }
    this.#matches.clear();
    await writeQueue.caughtUp();
    await frontLink.front.insist('leave', null);
  }

  /** It has no front, and nothing to hand to one. */
  get idle(): boolean {
    return !this.#context.frontLink.present && this.#matches.size + this.#stopped.size === 0;
  }

  close(): void {
    for (const workerMatch of this.#matches.values()) workerMatch.drop();
    this.#context.frontLink.close();
  }

  #frontIsBack(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.#parts.clock.every(REPORTS_A_SECOND, () => {
        if (!this.#context.frontLink.present) return;
        stop();
        resolve();
      });
    });
  }

  #orders(): Handlers<typeof ORDERS> {
    const at = ({ epoch }: { epoch: number }): WorkerMatch | undefined => this.#matches.get(epoch);
    return {
      welcome: (order) => this.#welcome(order),
      start: (order) => this.#start(order),
      begin: (order) => at(order)?.begin(order.missed),
      client: (order) => at(order)?.learn(order),
      maps: (order) => at(order)?.stock(order),
      evict: (order) => at(order)?.evict(order.player),
      seat: (order) => at(order)?.seat(order),
      direct: (order) => at(order)?.direct(order),
      end: (order) => at(order)?.end(order),
    };
  }

  #welcome({ epochs, chat }: Order<'welcome'>): void {
    this.#rules.chat = chat;
    this.#busy = undefined;
    const own = new Set(epochs);
    const before = this.#matches.size;
    for (const [epoch, workerMatch] of this.#matches) {
      // The front that would have sent `begin` may be gone.
      if (own.has(epoch)) workerMatch.begin([]);
      else if (this.#matches.delete(epoch)) workerMatch.drop();
    }
    const moved = before - this.#matches.size;
    if (moved > 0) this.#parts.log.warn(`While this worker was out of touch, ${moved} of its matches moved.`);
  }

  #start(order: Order<'start'>): null | undefined {
    const { epoch, address } = order;
    if (this.#leaving) return undefined;
    try {
      const game = this.#parts.games.find(({ id }) => id === address.game);
      if (!game) throw new Error('there is no such game');
      const workerMatch = new WorkerMatch(
        this.#context,
        game,
        order,
        (error) => void this.#closed(epoch, error),
      );
      this.#matches.set(epoch, workerMatch);
      workerMatch.report();
      return null;
    } catch (error) {
      void this.#closed(epoch, error);
      return undefined;
    }
  }

  /** It answers `no_such_match` itself until all that it leaves is stored, and from then on the front does. */
  async #closed(epoch: number, error: unknown): Promise<void> {
    const { writeQueue, frontLink } = this.#context;
    await writeQueue.caughtUp();
    this.#matches.get(epoch)?.drop();
    this.#matches.delete(epoch);
    this.#stopped.set(epoch, { epoch, clients: [] });
    const fault = error === undefined ? undefined : (error instanceof Error && error.stack) || causeOf(error);
    await frontLink.front.insist('closed', { epoch, fault });
    this.#stopped.delete(epoch);
  }
}

function sent({ placement, checkpoint, opening, chunk, ending }: Write): SentEntry[] {
  if (!placement) return [];
  const packed = chunk && { ...chunk, frames: Buffer.from(chunk.frames).toString('base64') };
  return [{ epoch: placement.epoch, serial: placement.serial, checkpoint, opening, chunk: packed, ending }];
}
