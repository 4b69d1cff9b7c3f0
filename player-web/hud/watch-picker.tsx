// A watcher's choice of whom to follow: the one in view, between buttons for the previous and the next.

import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

interface WatchPickerProps {
  readonly labels: { readonly previous: string; readonly next: string };
  readonly class?: string;
  readonly children: ComponentChildren;
  step(direction: 1 | -1): void;
}

export function WatchPicker({ labels, class: style, children, step }: WatchPickerProps): JSX.Element {
  return (
    <>
      <button
        type="button"
        aria-label={labels.previous}
        aria-keyshortcuts="ArrowLeft"
        onClick={() => step(-1)}
      >
        <ChevronLeft />
      </button>
      <output class={style}>{children}</output>
      <button type="button" aria-label={labels.next} aria-keyshortcuts="ArrowRight" onClick={() => step(1)}>
        <ChevronRight />
      </button>
    </>
  );
}
