// Idle pages. Each is the client that the page under test runs, so it follows the lobby as that page does.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Wire } from '#cli/load/wire.ts';
import type { Client } from '#common/client/client.ts';
import type { Transport } from '#common/client/transport.ts';
import type { Rig } from './row.ts';

const BEATS_A_SECOND = 4;
const ARRIVING_AT_ONCE = 50;

export interface Page {
  readonly client: Client;
  readonly wire: Wire;
}

/** It does not connect again, so a page that Sala drops shows as offline. */
function transportOver(wire: Wire): Transport {
  return {
    open(listener) {
      wire.onMessage = listener.received;
      void wire.closed.then(listener.closed);
      queueMicrotask(listener.opened);
    },
    subscribe: async (topic) => wire.subscribe(topic),
    unsubscribe: (topic) => wire.unsubscribe(topic),
    publish: (topic, payload) => wire.publish(topic, payload),
    reopen: () => wire.destroy(),
    close: () => wire.destroy(),
  };
}

/** Settles once each has said `hello` and been answered. */
export async function openPages(rig: Rig, count: number): Promise<Page[]> {
  const source = pathToFileURL(join(rig.root, 'common/client/client.ts'));
  const theirs: { Client: typeof Client } = await import(source.href);

  async function open(number: number): Promise<Page> {
    const wire = await rig.connect();
    const client = new theirs.Client({
      transport: transportOver(wire),
      key: `the-key-of-idle-page-${number}`,
      inbox: `idle-page-${number}`,
      now: () => performance.now(),
    });
    rig.every(BEATS_A_SECOND, () => client.beat());
    const online = new Promise((resolve) =>
      client.link.subscribe((link) => link === 'online' && resolve(link)),
    );
    await Promise.race([online, wire.closed]);
    await client.hello(`Idle person ${number}`);
    return { client, wire };
  }

  const pages: Page[] = [];
  while (pages.length < count) {
    const length = Math.min(ARRIVING_AT_ONCE, count - pages.length);
    pages.push(...(await Promise.all(Array.from({ length }, (_, at) => open(pages.length + at)))));
  }
  return pages;
}
