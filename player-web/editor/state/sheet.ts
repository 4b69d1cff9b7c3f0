// A map that is open in the editor: whose it is, its history, and whether it is safe anywhere else.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { MapFormat } from '#common/maps/format.ts';
import type { PageGame } from '#web/games/contract.ts';
import type { EditorTypes, Finding, GameEditor } from '../contract.ts';
import { MapDocument } from './document.ts';

export type AnyMap = EditorTypes['map'];

/** A game whose maps can be edited. */
export interface Craft {
  readonly game: PageGame;
  readonly editor: GameEditor;
  readonly format: MapFormat<unknown>;
}

export async function loadCrafts(games: readonly PageGame[]): Promise<Craft[]> {
  const editors = await Promise.all(games.map((game) => game.loadEditor?.()));
  return games.flatMap((game, index) => {
    const editor = editors[index];
    const format = editor?.rules.maps.format;
    return editor && format ? [{ game, editor, format }] : [];
  });
}

export class Sheet {
  readonly craft: Craft;
  readonly document: MapDocument<AnyMap>;
  /** The map as it was last opened, downloaded or published. */
  readonly #saved = signal<AnyMap | null>(null);

  readonly findings: ReadonlySignal<readonly Finding[]> = computed(() =>
    this.craft.editor.check(this.document.settled.value),
  );
  readonly playable = computed(() => this.findings.value.every(({ severity }) => severity !== 'error'));
  readonly unsaved = computed(() => this.document.settled.value !== this.#saved.value);

  constructor(craft: Craft, map: AnyMap, unsaved = false) {
    this.craft = craft;
    this.document = new MapDocument(map);
    if (!unsaved) this.markSaved(map);
  }

  /** Null when the copy is gone. */
  markSaved(map: AnyMap | null): void {
    this.#saved.value = map;
  }
}
