// The way into the map editor, which is fetched only when someone opens it.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useShell } from './state/shell.ts';
import { Pending } from './status/status-screen.tsx';

export function LazyEditor({ testing }: { readonly testing: boolean }): JSX.Element {
  const { editor } = useShell();
  const [failure, setFailure] = useState<{ error: unknown }>();
  useEffect(() => {
    if (editor.peek()) return;
    import('#web/editor/editor.tsx')
      .then(async ({ openEditor }) => {
        const opened = await openEditor();
        editor.value ??= opened;
      })
      .catch((error: unknown) => setFailure({ error }));
  }, [editor]);
  if (failure) throw failure.error;
  const Editor = editor.value;
  return Editor ? <Editor testing={testing} /> : <Pending what="loading" />;
}
