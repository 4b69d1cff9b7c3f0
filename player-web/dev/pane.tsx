// One seat of `sala dev`, in a frame of its own, so that it has its own keyboard and its own size.

import '#web/shell/play/play-frame.css';
import { computed, signal } from '@preact/signals';
import { render } from 'preact';
import type { Visit } from '#common/client/visit.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { StreamDecoder } from '#common/sync/stream.ts';
import { loadGame } from '#web/outside/load-game.ts';
import type { Downward, Upward } from './dev-match.ts';

/** What the page around it gives a pane. The two share an origin, and so call each other directly. */
export interface PaneLink {
  readonly folder: string;
  readonly seat: number | null;
  now(): number;
  latency(): number;
  connect(deliver: (message: Downward) => void): void;
  send(message: Upward): void;
}

export interface Pane {
  show(link: PaneLink): void;
}

export interface PaneHost {
  paneOpened(frame: Element | null, pane: Pane): void;
  failed(error: unknown): void;
}

export function startPane(root: HTMLElement, host: PaneHost): void {
  let latest: PaneLink | undefined;
  let loading: Promise<unknown> = Promise.resolve();
  addEventListener('error', ({ error }) => error && host.failed(error));
  addEventListener('unhandledrejection', ({ reason }) => host.failed(reason));

  async function show(link: PaneLink): Promise<void> {
    if (link !== latest) return;
    const stale = document.querySelectorAll('link[href$="/page.css"]');
    const { Play } = await (await loadGame(link.folder)).load();
    for (const sheet of stale) sheet.remove();
    const decoder = new StreamDecoder();
    const refusal = signal<Refusal | null>(null);
    const roundTrip = signal(0);
    let snapshot: ReturnType<typeof signal<Visit['snapshot']['value']>> | undefined;
    link.connect((message) => {
      roundTrip.value = link.latency();
      if ('refusal' in message) refusal.value = message.refusal;
      const decoded = 'frame' in message ? decoder.decode(message.frame) : 'gap';
      if (typeof decoded === 'string') return;
      if (snapshot) snapshot.value = decoded;
      else snapshot = signal(decoded);
    });
    const shown = snapshot as Visit['snapshot'];
    const visit: Visit = {
      address: shown.peek().table,
      seat: link.seat,
      snapshot: shown,
      table: computed(() => shown.value.table),
      refusal,
      roundTrip,
      send: (command) => link.send({ command }),
      steer: (packet) => link.send({ packet }),
    };
    render(null, root);
    render(
      <main class="play-frame">
        <div class="play-stage">
          <Play visit={visit} now={link.now} leave={() => undefined} />
        </div>
      </main>,
      root,
    );
  }

  host.paneOpened(frameElement, {
    show(link) {
      latest = link;
      loading = loading.then(() => show(link)).catch(host.failed);
    },
  });
}
