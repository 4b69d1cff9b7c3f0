// Fortaleza on Colyseus: its fixed timestep, its input API, its default transport, and a patch after each step.

import type { AddressInfo } from 'node:net';
import { type Client, defineRoom, defineServer, type InputAccessor, Room } from '@colyseus/core';
import { StateView } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Game } from '#common/game/contract.ts';
import { raycast } from '#common/games/raycast/game.ts';
import { WEAPON_NAMES } from '#common/games/raycast/tuning.ts';
import type { RaycastEvent, RaycastView } from '#common/games/raycast/view.ts';
import { deal, RATE, readWork, SEATS } from '../cost/work.ts';
import { cull } from './culling.ts';
import { packEffect } from './effects.ts';
import { mirror } from './mirror.ts';
import { EFFECTS, FilteredState, Input, READY, State } from './schema.ts';

const { map } = readWork();
const sendsEffects = process.env.BENCH_EFFECTS !== 'off';
/** Whether each client gets a `StateView`, with Sala's culling. */
const filtered = process.argv.includes('--filtered');

class Fortaleza extends Room<{ state: State | FilteredState; input: Input }> {
  override maxClients = SEATS;
  override state = filtered ? new FilteredState() : new State();
  // The quantised fields cannot leave their ranges, so only this one needs a rule.
  override inputs = this.defineInput(Input, { sanitize: { weapon: [-1, WEAPON_NAMES.length - 1] } });

  readonly #play = deal(map, filtered ? 'line' : 'all');
  /** By seat. `offered` is the number of the latest input that the seat's queue has been shown. */
  readonly #seats: {
    readonly client: Client;
    readonly buffer: InputAccessor<Input>;
    offered: number;
    seen?: RaycastView;
  }[] = [];
  #view: RaycastView | undefined;

  override onCreate(): void {
    this.#show();
    this.onMessage(READY, (client) => {
      this.#seats.push({ client, buffer: this.inputs.get(client.sessionId), offered: 0 });
    });
    this.setFixedTimestep(() => {
      if (this.#seats.length === SEATS) this.#step();
    }, RATE);
    // On a timer of its own, a patch would wait up to a tick. In this order, no idle timer is left either.
    this.patchRate = null;
  }

  override onJoin(client: Client): void {
    if (filtered) client.view = new StateView();
  }

  #step(): void {
    this.#offerInputs();
    const events = this.#play.step() as RaycastEvent[];
    // Colyseus acknowledges what is consumed, so an input leaves its buffer once the rules have had it.
    for (const { seat, input } of this.#play.acks()) {
      const buffer = this.#seats[seat]?.buffer;
      while (buffer && buffer.consumedCount < input && buffer.next());
    }
    this.#show();
    this.broadcastPatch();
    if (sendsEffects && events.length > 0) this.#sendEffects(events);
    if ((raycast as Game).outcome(this.#play.round)) void this.disconnect();
  }

  #sendEffects(events: readonly RaycastEvent[]): void {
    if (!filtered) {
      this.broadcast(EFFECTS, events.map(packEffect));
      return;
    }
    this.#seats.forEach(({ client }, seat) => {
      const own = this.#play.outlooks.seenBy(seat).events as readonly RaycastEvent[];
      if (own.length > 0) client.send(EFFECTS, own.map(packEffect));
    });
  }

  /** Which inputs are due is decided by the queue that the other two servers use. */
  #offerInputs(): void {
    this.#seats.forEach((taken, seat) => {
      let number = taken.buffer.consumedCount;
      for (const frame of taken.buffer.peek()) {
        if (++number <= taken.offered) continue;
        taken.offered = number;
        const { forward, strafe, angle, fire, use, seen } = frame;
        const input = { forward, strafe, angle, fire, use, weapon: WEAPON_NAMES[frame.weapon] ?? null };
        this.#play.steer(seat, { round: 1, number, seen, input });
      }
    });
  }

  #show(): void {
    const view = this.#play.outlooks.whole.state as RaycastView;
    mirror(this.state, view, this.#view);
    this.#view = view;
    const { state } = this;
    if (!('scores' in state)) return;
    this.#seats.forEach((taken, seat) => {
      const seen = this.#play.outlooks.seenBy(seat).state as RaycastView;
      if (taken.client.view) cull(taken.client.view, state, seen, taken.seen);
      taken.seen = seen;
    });
  }
}

const transport = new WebSocketTransport();
await defineServer({ transport, greet: false, rooms: { fortaleza: defineRoom(Fortaleza) } }).listen(
  0,
  '127.0.0.1',
);
console.log(`http://127.0.0.1:${(transport.server?.address() as AddressInfo | undefined)?.port}`);
