// The two ways to hand the page a replay file: picking it, and dropping it.

import './file-opening.css';
import { FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { REPLAY_ENDING } from '#common/replay/file.ts';
import { text } from './text.ts';

export interface Opener {
  open(file: File): void;
}

export function OpenButton({ open }: Opener): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        <FolderOpen />
        {text().file.open}
      </button>
      <input
        ref={picker}
        type="file"
        accept={REPLAY_ENDING}
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          // Or choosing the same file again would be no change.
          currentTarget.value = '';
          if (file) open(file);
        }}
      />
    </>
  );
}

export function DropVeil({ open }: Opener): JSX.Element | null {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        setHovering(type === 'dragover' || (type === 'dragleave' && event.relatedTarget !== null));
        const [file] = event.dataTransfer.files;
        if (type === 'drop' && file) open(file);
      };
      addEventListener(type, listener, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [open]);
  return hovering ? <h2 class="drop-veil">{text().file.drop}</h2> : null;
}
