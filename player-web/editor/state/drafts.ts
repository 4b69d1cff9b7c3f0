// Keeps the open map through a reload, in the tab's storage. While it is unsaved it is also kept in the
// browser's, under a name of this page's own, so that it outlasts the tab and no other tab overwrites it.

import { signal } from '@preact/signals';
import { z } from 'zod';
import { randomToken } from '#web/storage/secret.ts';
import { onRemembered, recall, recallNames, remember } from '#web/storage/storage.ts';
import { type Craft, Sheet } from './sheet.ts';

const VERSION = 1;
const OPEN = 'draft';
const ASKING = '?';
const SHELVED = 'draft.';

const draftSchema = z.object({
  version: z.literal(VERSION),
  /** Its name in the browser's storage. */
  item: z.string().startsWith(SHELVED),
  game: z.string(),
  map: z.unknown(),
  unsaved: z.boolean(),
  /** Milliseconds since 1970. */
  changedAt: z.number(),
});

export interface Draft {
  readonly sheet: Sheet;
  readonly item: string;
  readonly changedAt: number;
}

function parseJson(stored: string): unknown {
  try {
    return JSON.parse(stored);
  } catch {
    return undefined;
  }
}

export class Drafts {
  readonly #crafts: readonly Craft[];
  readonly #item = SHELVED + randomToken();

  /** A tab that hears `ASKING` answers with its item. */
  readonly #tabs = new BroadcastChannel('sala.drafts');
  /** The items of the other tabs that are still open. */
  readonly openElsewhere = signal<readonly string[]>([]);
  /** Rises when a copy of this tab has taken its map off the shelf, so that it is kept again. */
  readonly #taken = signal(0);

  constructor(crafts: readonly Craft[]) {
    this.#crafts = crafts;
    this.#tabs.onmessage = ({ data }: MessageEvent<string>) => {
      if (data === ASKING) this.#tabs.postMessage(this.#item);
      else this.openElsewhere.value = [...this.openElsewhere.peek(), data];
    };
    onRemembered(this.#item, () => this.#taken.value++);
  }

  /** What this tab had open before it was reloaded. */
  last(): Draft | 'unreadable' | undefined {
    const stored = recall('tab', OPEN);
    return stored === null ? undefined : (this.#read(stored) ?? 'unreadable');
  }

  /** The unsaved maps of other tabs, open or closed, the latest first. Those of another release are let be. */
  others(): Draft[] {
    this.openElsewhere.value = [];
    this.#tabs.postMessage(ASKING);
    return recallNames('browser')
      .filter((item) => item.startsWith(SHELVED) && item !== this.#item)
      .flatMap((item) => this.#read(recall('browser', item) ?? '') ?? [])
      .sort((a, b) => b.changedAt - a.changedAt);
  }

  /** Returns whether there was room for it. An effect that calls it follows the sheet. */
  keep({ craft, document, unsaved }: Sheet): boolean {
    void this.#taken.value;
    const draft: z.infer<typeof draftSchema> = {
      version: VERSION,
      item: this.#item,
      game: craft.game.id,
      map: document.settled.value,
      unsaved: unsaved.value,
      changedAt: Date.now(),
    };
    const stored = JSON.stringify(draft);
    const inTab = remember('tab', OPEN, stored);
    return remember('browser', this.#item, draft.unsaved ? stored : null) && inTab;
  }

  forget({ item }: Draft): void {
    remember('browser', item, null);
  }

  #read(stored: string): Draft | undefined {
    const draft = draftSchema.safeParse(parseJson(stored)).data;
    const craft = this.#crafts.find(({ game }) => game.id === draft?.game);
    const map = craft?.editor.draft.safeParse(draft?.map).data;
    if (!draft || !craft || !map) return undefined;
    return { sheet: new Sheet(craft, map, draft.unsaved), item: draft.item, changedAt: draft.changedAt };
  }
}
