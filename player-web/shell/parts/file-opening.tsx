// The two ways to hand the page a file: picking it, and dropping it.

import { useLayoutEffect } from 'preact/hooks';
import './file-opening.css';
import { FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

export interface Opener {
  open(file: File): void;
}

interface OpenButtonProps extends Opener {
  readonly label: string;
  readonly accept: string;
  readonly primary?: boolean;
}

export function OpenButton({ open, label, accept, primary }: OpenButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        class={primary ? 'button primary' : 'button'}
        autofocus={primary}
        onClick={() => picker.current?.click()}
      >
        <FolderOpen />
        {label}
      </button>
      <input
        ref={picker}
        type="file"
        accept={accept}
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

/** The whole window takes a dropped file, which the browser would otherwise leave the page to show. */
export function DropVeil({ open, label }: Opener & { readonly label: string }): JSX.Element | null {
  const [hovering, setHovering] = useState(false);
  useLayoutEffect(() => {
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
  return hovering ? <h2 class="drop-veil">{label}</h2> : null;
}
