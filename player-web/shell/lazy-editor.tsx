// The way into the map editor, which is fetched only when someone opens it.

import type { ComponentType, JSX } from 'preact';
import { useLazy } from './parts/lazy.ts';
import { Pending } from './status/status-screen.tsx';

/** Once opened, it keeps its map and history for as long as the page lasts. */
let opened: Promise<ComponentType<{ readonly testing: boolean }>> | undefined;

export function LazyEditor({ testing }: { readonly testing: boolean }): JSX.Element {
  const Editor = useLazy(
    () => (opened ??= import('#web/editor/editor.tsx').then(({ openEditor }) => openEditor())),
  );
  return Editor ? <Editor testing={testing} /> : <Pending what="loading" />;
}
