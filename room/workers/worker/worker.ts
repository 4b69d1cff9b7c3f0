// A worker: it runs the matches that the front gives it, and keeps nothing of its own.

import type { Game } from '#common/game/contract.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { chatGate } from '../../chat/gate.ts';
import { LoadGuard } from '../../hosting/load-guard.ts';
import { type Meter, NO_METER } from '../../hosting/meter.ts';
import { Intake } from '../../intake.ts';
import { Archive, type Entry } from '../../keeping/archive.ts';
import { causeOf } from '../../store/data-folder.ts';
import type { Handlers } from '../exchange.ts';
import type { ORDERS, Order, Report, SentEntry } from '../messages.ts';
import { gatedBus, gatedClock } from './lease.ts';
import type { Premises } from './premises.ts';
import { Tenure } from './tenure.ts';
import { Uplink, type UplinkParts } from './uplink.ts';
import { Visitors } from './visitors.ts';

const REPORTS_A_SECOND = 5;

export interface WorkerParts extends UplinkParts {
  readonly games: readonly Game[];
  /** When left out, nothing is measured to cost anything. */
  readonly meter?: Meter;
}

export class Worker {
  readonly #parts: WorkerParts;
  readonly #premises: Premises;
  readonly #tenures = new Map<number, Tenure>();
  /** Those that have stopped, until the front knows. Left out of `hello`, they would be started again. */
  readonly #stopped = new Map<number, Report<'hello'>[number]>();
  #chatOn = true;
  #leaving = false;
  /** What the front has been told of its load in this session. */
  #busy: Refusal | undefined;

  constructor(parts: WorkerParts) {
    this.#parts = parts;
    const uplink = new Uplink(parts, this.#orders(), () => [
      ...Array.from(this.#tenures.values(), ({ claim }) => claim),
      ...this.#stopped.values(),
    ]);
    const bus = gatedBus(parts.bus, () => uplink.lease.valid);
    const clock = gatedClock(parts.clock, () => uplink.lease.valid);
    const people = new Visitors(bus, clock, uplink);
    const [chatOn, chatOff] = [chatGate(clock, true), chatGate(clock, false)];
    this.#premises = {
      bus,
      clock,
      log: parts.log,
      load: new LoadGuard(parts.clock, parts.meter ?? NO_METER, parts.log),
      uplink,
      people,
      intake: new Intake(bus, clock, people),
      archive: new Archive(
        async (batch) => void (await uplink.front.insist('keep', batch.flatMap(sent))),
        clock,
      ),
      chatRefusal: (person, type) => (this.#chatOn ? chatOn : chatOff)(person, type),
    };
    clock.every(REPORTS_A_SECOND, () => {
      if (!uplink.present) return;
      for (const tenure of this.#tenures.values()) tenure.report();
      const busy = this.#premises.load.tableRefusal();
      if (busy !== this.#busy) uplink.front.tell('busy', busy ?? null);
      this.#busy = busy;
    });
  }

  /** Settles when the front has every match back. They are played on for as long as it is away. */
  async leave(): Promise<void> {
    const { uplink, archive } = this.#premises;
    if (this.idle) return;
    if (!uplink.present) await this.#frontIsBack();
    this.#leaving = true;
    for (const [epoch, tenure] of this.#tenures) {
      this.#stopped.set(epoch, tenure.claim);
      tenure.handBack();
    }
    this.#tenures.clear();
    await archive.caughtUp();
    await uplink.front.insist('leave', null);
  }

  /** It has no front, and nothing to hand to one. */
  get idle(): boolean {
    return !this.#premises.uplink.present && this.#tenures.size + this.#stopped.size === 0;
  }

  close(): void {
    for (const tenure of this.#tenures.values()) tenure.drop();
    this.#premises.uplink.close();
  }

  #frontIsBack(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.#parts.clock.every(REPORTS_A_SECOND, () => {
        if (!this.#premises.uplink.present) return;
        stop();
        resolve();
      });
    });
  }

  #orders(): Handlers<typeof ORDERS> {
    const at = ({ epoch }: { epoch: number }): Tenure | undefined => this.#tenures.get(epoch);
    return {
      welcome: (order) => this.#welcome(order),
      start: (order) => this.#start(order),
      begin: (order) => at(order)?.begin(order.missed),
      person: (order) => at(order)?.learn(order),
      maps: (order) => at(order)?.stock(order),
      evict: (order) => at(order)?.evict(order.player),
      seat: (order) => at(order)?.seat(order),
      direct: (order) => at(order)?.direct(order),
      end: (order) => at(order)?.end(order),
    };
  }

  #welcome({ epochs, chat }: Order<'welcome'>): void {
    this.#chatOn = chat;
    this.#busy = undefined;
    const own = new Set(epochs);
    const before = this.#tenures.size;
    for (const [epoch, tenure] of this.#tenures) {
      // The front that would have sent `begin` may be gone.
      if (own.has(epoch)) tenure.begin([]);
      else if (this.#tenures.delete(epoch)) tenure.drop();
    }
    const moved = before - this.#tenures.size;
    if (moved > 0) this.#parts.log.warn(`While this worker was out of touch, ${moved} of its matches moved.`);
  }

  #start(order: Order<'start'>): null | undefined {
    const { epoch, address } = order;
    if (this.#leaving) return undefined;
    try {
      const game = this.#parts.games.find(({ id }) => id === address.game);
      if (!game) throw new Error('there is no such game');
      const tenure = new Tenure(this.#premises, game, order, (error) => void this.#closed(epoch, error));
      this.#tenures.set(epoch, tenure);
      tenure.report();
      return null;
    } catch (error) {
      return void this.#closed(epoch, error);
    }
  }

  /** It answers `no_such_match` itself until all that it leaves is stored, and from then on the front does. */
  async #closed(epoch: number, error: unknown): Promise<void> {
    const { archive, uplink } = this.#premises;
    await archive.caughtUp();
    this.#tenures.get(epoch)?.drop();
    this.#tenures.delete(epoch);
    this.#stopped.set(epoch, { epoch, people: [] });
    const fault = error === undefined ? undefined : (error instanceof Error && error.stack) || causeOf(error);
    await uplink.front.insist('closed', { epoch, fault });
    this.#stopped.delete(epoch);
  }
}

function sent({ placement, checkpoint, opening, chunk, ending }: Entry): SentEntry[] {
  if (!placement) return [];
  const packed = chunk && { ...chunk, frames: Buffer.from(chunk.frames).toString('base64') };
  return [{ epoch: placement.epoch, serial: placement.serial, checkpoint, opening, chunk: packed, ending }];
}
