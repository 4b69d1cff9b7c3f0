// All that the editor's frame knows: the open map, and the one dialog that lies over it.

import { batch, effect, type ReadonlySignal, signal } from '@preact/signals';
import { MAX_MAP_BYTES } from '#common/maps/limits.ts';
import type { MapProblem } from '#common/maps/problem.ts';
import { readMap } from '#common/maps/read.ts';
import type { MapListing } from '#common/protocol/api.ts';
import { fetchApi } from '#web/shell/state/directory.ts';
import type { MapExport } from '../contract.ts';
import { text } from '../text.ts';
import { type Draft, Drafts } from './drafts.ts';
import { type AnyMap, type Craft, Sheet } from './sheet.ts';

export type Prompt =
  | { readonly for: 'new' | 'open' | 'publish' }
  | { readonly for: 'export'; readonly format: MapExport }
  | { readonly for: 'replace'; proceed(): void }
  | {
      readonly for: 'bad-file';
      readonly file: string;
      readonly craft?: Craft;
      readonly problems: readonly MapProblem[];
    }
  | { readonly for: 'failure'; readonly text: string };

export class EditorState {
  readonly crafts: readonly Craft[];
  readonly drafts: Drafts;
  readonly prompt = signal<Prompt | null>(null);

  readonly #sheet = signal<Sheet | null>(null);
  readonly #stored = signal(true);
  readonly sheet: ReadonlySignal<Sheet | null> = this.#sheet;
  /** False when storage is full or blocked. */
  readonly stored: ReadonlySignal<boolean> = this.#stored;

  constructor(crafts: readonly Craft[]) {
    this.crafts = crafts;
    this.drafts = new Drafts(crafts);
    effect(() => {
      const sheet = this.#sheet.value;
      if (sheet) this.#stored.value = this.drafts.keep(sheet);
    });
    const last = this.drafts.last();
    if (last === 'unreadable') this.#fail(text().open.badDraft);
    else if (last) this.resume(last);
  }

  /** Whether closing the page would lose work. */
  get atRisk(): boolean {
    return !this.#stored.value && this.#sheet.value?.unsaved.value === true;
  }

  ask(prompt: Prompt): void {
    this.prompt.value = prompt;
  }

  dismiss(): void {
    this.prompt.value = null;
  }

  create(craft: Craft): void {
    this.#replace(new Sheet(craft, craft.editor.blank(text().untitled)));
  }

  resume(draft: Draft): void {
    // The old copy goes only once there is a new one.
    this.#replace(draft.sheet, () => this.#stored.peek() && this.drafts.forget(draft));
  }

  async openFile(file: File): Promise<void> {
    // One byte too many is enough for the reader to refuse it.
    const start = file.slice(0, MAX_MAP_BYTES + 1);
    const buffer = await start.arrayBuffer().catch(() => undefined);
    if (buffer) this.#read(new Uint8Array(buffer), file.name, file.name.replace(/\.[^.]*$/, ''));
    else this.#fail(text().open.unreadable(file.name));
  }

  async openListed({ format }: Craft, { game, id, name }: MapListing): Promise<void> {
    const map = await fetchApi(`maps/${game}/${encodeURIComponent(id)}`).catch(() => undefined);
    if (map) this.#read(new TextEncoder().encode(format.write(map)), name, name);
    else this.#fail(text().open.unfetched(name));
  }

  #read(bytes: Uint8Array, file: string, defaultName: string): void {
    const games = this.crafts.map(({ editor }) => editor.rules);
    const result = readMap(games, bytes, defaultName);
    const craft = this.crafts.find(({ game }) => game.id === result.game);
    const map = result.ok ? result.map : result.draft;
    if (craft && map) this.#replace(new Sheet(craft, map as AnyMap));
    else this.ask({ for: 'bad-file', file, craft, problems: result.errors });
  }

  #fail(cause: string): void {
    this.ask({ for: 'failure', text: cause });
  }

  #replace(sheet: Sheet, replaced?: () => void): void {
    const proceed = (): void => {
      batch(() => {
        this.dismiss();
        this.#sheet.value = sheet;
      });
      replaced?.();
    };
    if (this.#sheet.peek()?.unsaved.peek()) this.ask({ for: 'replace', proceed });
    else proceed();
  }
}
