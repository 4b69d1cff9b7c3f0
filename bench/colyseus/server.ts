// Fortaleza on Colyseus: its fixed timestep, its input API, its default transport, and a patch after each step.

import type { AddressInfo } from 'node:net';
import { defineRoom, defineServer, type InputAccessor, Room } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Game } from '#common/game/contract.ts';
import { raycast } from '#common/games/raycast/game.ts';
import { WEAPON_NAMES } from '#common/games/raycast/tuning.ts';
import type { RaycastEvent, RaycastView } from '#common/games/raycast/view.ts';
import { deal, RATE, readWork, SEATS } from '../cost/work.ts';
import { packEffect } from './effects.ts';
import { mirror } from './mirror.ts';
import { EFFECTS, Input, READY, State } from './schema.ts';

const { map } = readWork();
const sendsEffects = process.env.BENCH_EFFECTS !== 'off';
let matches = 0;

class Fortaleza extends Room<{ state: State; input: Input }> {
  override maxClients = SEATS;
  override state = new State();
  // The quantised fields cannot leave their ranges, so only this one needs a rule.
  override inputs = this.defineInput(Input, { sanitize: { weapon: [-1, WEAPON_NAMES.length - 1] } });

  readonly #play = deal(map, ++matches);
  /** By seat. `offered` is the number of the latest input that the seat's queue has been shown. */
  readonly #seats: { readonly buffer: InputAccessor<Input>; offered: number }[] = [];
  #view: RaycastView | undefined;

  override onCreate(): void {
    this.#show();
    this.onMessage(READY, ({ sessionId }) => {
      this.#seats.push({ buffer: this.inputs.get(sessionId), offered: 0 });
    });
    this.setFixedTimestep(() => {
      if (this.#seats.length === SEATS) this.#step();
    }, RATE);
    // On a timer of its own, a patch would wait up to a tick. In this order, no idle timer is left either.
    this.patchRate = null;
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
    if (sendsEffects && events.length > 0) this.broadcast(EFFECTS, events.map(packEffect));
    if ((raycast as Game).outcome(this.#play.round)) void this.disconnect();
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
    const view = (raycast as Game).view(this.#play.round) as RaycastView;
    mirror(this.state, view, this.#view);
    this.#view = view;
  }
}

const transport = new WebSocketTransport();
await defineServer({ transport, greet: false, rooms: { fortaleza: defineRoom(Fortaleza) } }).listen(
  0,
  '127.0.0.1',
);
console.log(`http://127.0.0.1:${(transport.server?.address() as AddressInfo | undefined)?.port}`);
