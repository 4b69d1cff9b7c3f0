// A broker in memory whose links can lose, hold back and release what passes between Sala's own processes.

import { FilterTree } from '#broker/filter-tree.ts';
import type { Bus, BusHandler } from '#common/protocol/bus.ts';

export interface Link {
  readonly name: string;
  readonly bus: Bus;
  connection: string;
  /** As in a stalled socket: all waits, both ways, and flows again afterwards. */
  stalled: boolean;
  dead: boolean;
  inbound: (() => void)[];
  outbound: (() => void)[];
}

export class MemoryBroker {
  /** While it is, every packet is lost. */
  down = false;
  loses: (topic: string) => boolean = () => false;
  /** Told of each packet that the broker takes. */
  watch: (sender: string, topic: string, payload: Buffer) => void = () => undefined;
  readonly #links: Link[] = [];
  readonly #readers = new FilterTree<{ link: Link; handler: BusHandler; on: boolean }>();

  connect(name: string): Link {
    const link: Link = {
      name,
      connection: name,
      stalled: false,
      dead: false,
      inbound: [],
      outbound: [],
      bus: {
        publish: (topic, payload) =>
          void link.outbound.push(() => this.#route(name, topic, Buffer.from(payload))),
        subscribe: (filter, handler) => {
          const reader = { link, handler, on: true };
          this.#readers.add(filter, reader);
          return () => {
            if (reader.on) this.#readers.remove(filter, reader);
            reader.on = false;
          };
        },
        mayHaveListeners: () => true,
      },
    };
    this.#links.push(link);
    return link;
  }

  /** What was on its way is lost, and the link goes on as a new connection. */
  sever(connection: string): void {
    const link = this.#links.find((one) => one.connection === connection);
    if (link) Object.assign(link, { connection: `${connection}'`, inbound: [], outbound: [] });
  }

  /** Delivers until all is quiet. */
  async settle(): Promise<void> {
    for (let busy = true; busy; ) {
      await new Promise(setImmediate);
      busy = false;
      for (const link of this.#links) {
        if (link.stalled) continue;
        const due = [...link.outbound.splice(0), ...link.inbound.splice(0)];
        if (!link.dead) for (const pass of due) pass();
        busy ||= due.length > 0;
      }
    }
  }

  #route(sender: string, topic: string, payload: Buffer): void {
    if (this.down) return;
    this.watch(sender, topic, payload);
    for (const reader of this.#readers.match(topic)) {
      if (!this.loses(topic)) reader.link.inbound.push(() => reader.on && reader.handler(topic, payload));
    }
  }
}
