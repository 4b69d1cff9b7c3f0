// What a game gives the map editor. The frame keeps the document, the files, the checks list, testing
// and publishing. The game draws the map and changes it.

import type { ComponentChildren, ComponentType } from 'preact';
import type { z } from 'zod';
import type { Game } from '#common/game/contract.ts';
import type { Wording } from '#common/maps/phrase.ts';
import type { MapDocument } from './state/document.ts';

/** The game's own types. The frame handles every game as `GameEditor<EditorTypes>`. */
export interface EditorTypes {
  /** Plain data that is never changed in place. While it is drawn it may be unplayable. */
  map: { readonly name: string };
  /** Where a finding is, such as a cell. */
  place: unknown;
}

export interface Finding<T extends EditorTypes = EditorTypes> {
  /** A map with an error cannot be tested or published. */
  readonly severity: 'error' | 'warning';
  /** In the reader's language. */
  readonly text: string;
  /** Null when it is about the whole map. */
  readonly place: T['place'] | null;
}

/** A file format other than Sala's own. */
export interface MapExport<T extends EditorTypes = EditorTypes> {
  readonly label: string;
  /** What follows the map's name in the file's, such as `-classic.yaml`. */
  readonly suffix: string;
  /** What the format cannot hold of this map, a sentence each. They are shown before the download. */
  losses(map: T['map']): readonly string[];
  write(map: T['map']): string;
}

export interface WorkspaceProps<T extends EditorTypes> {
  /** A workspace lasts as long as its document: opening another map makes both anew. */
  readonly document: MapDocument<T['map']>;
  /** Of the last finished step, so they lag behind a stroke. */
  readonly findings: readonly Finding<T>[];
  /** The finding to show. Each click in the list gives a new object, and an edit gives null. */
  readonly pointed: Finding<T> | null;
  /** The frame's list of findings, for `Workbench`. */
  readonly checks: ComponentChildren;
}

export interface GameEditor<T extends EditorTypes = EditorTypes> {
  /** With the map format, which reads and writes the files. */
  readonly rules: Game;
  /** What a stored draft must satisfy: all that the workspace and `check` rely on, and no more. */
  readonly draft: z.ZodType<T['map']>;
  blank(name: string): T['map'];
  /** Errors first. */
  check(map: T['map']): readonly Finding<T>[];
  /** The phrases of the game's own map reader, in the page's language, if it has any. */
  wording?(): Wording;
  exports?(): readonly MapExport<T>[];
  /** Fills the window below the frame's bar, with a `Workbench`. It is taken away during a test. */
  readonly Workspace: ComponentType<WorkspaceProps<T>>;
}

/** Forgets a game's own types. The frame only ever hands a game its own maps and findings. */
export function gameEditor<T extends EditorTypes>(editor: GameEditor<T>): GameEditor {
  return editor as unknown as GameEditor;
}
