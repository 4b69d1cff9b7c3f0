// A modal dialog, open for as long as it is drawn. The browser keeps the focus inside it.

import { returnAttention } from '#web/input/attention.ts';
import './dialog.css';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { text } from '#web/text/shell.ts';
import { IconButton } from './buttons.tsx';

interface DialogProps {
  readonly title: string;
  readonly wide?: boolean;
  /** Without it the dialog cannot be dismissed, and has no title bar. */
  onClose?(): void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, wide, onClose, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = element.current;
    const opener = document.activeElement;
    dialog?.showModal();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
      returnAttention();
    };
  }, []);

  function closed(): void {
    // Taking the dialog away closes it too, and that is no dismissal.
    if (!element.current) return;
    // A browser lets no page refuse Escape twice, so a dialog that must stay is opened again.
    if (onClose) onClose();
    else element.current.showModal();
  }

  return (
    <dialog ref={element} class={wide ? 'dialog wide' : 'dialog'} aria-label={title} onClose={closed}>
      {onClose && (
        <header class="dialog-bar">
          <h2>{title}</h2>
          <IconButton icon={X} label={text().close} onClick={onClose} />
        </header>
      )}
      {children}
    </dialog>
  );
}
