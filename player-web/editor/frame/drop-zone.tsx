// The whole window takes a dropped file, which the browser would otherwise leave the page to show.

import { FileUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { text } from '../text.ts';

export function DropZone({ onDrop }: { onDrop(file: File): void }): JSX.Element | null {
  /** How many elements the file is over: it enters the next before it leaves the last. */
  const [depth, setDepth] = useState(0);

  useLayoutEffect(() => {
    const listening = new AbortController();
    function on(type: 'dragenter' | 'dragleave' | 'dragover' | 'drop', act?: (file?: File) => void): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        act?.(event.dataTransfer.files[0]);
      };
      addEventListener(type, listener, { signal: listening.signal });
    }
    on('dragenter', () => setDepth((before) => before + 1));
    on('dragleave', () => setDepth((before) => Math.max(0, before - 1)));
    on('dragover');
    on('drop', (file) => {
      setDepth(0);
      if (file) onDrop(file);
    });
    return () => listening.abort();
  }, [onDrop]);

  if (depth === 0) return null;
  return (
    <p class="editor-drop">
      <FileUp /> {text().open.drop}
    </p>
  );
}
