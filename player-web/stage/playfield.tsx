// The root of a game's screen. Fingers on it never scroll, zoom, select or open a menu, and it tells the
// game's style sheet which device is in hand.

import './playfield.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { device } from '#web/input/device.ts';

interface PlayfieldProps {
  /** The game's own class. */
  readonly name: string;
  /** False for a watcher, who needs no room for on-screen controls. */
  readonly steered: boolean;
  readonly children: ComponentChildren;
}

export function Playfield({ name, steered, children }: PlayfieldProps): JSX.Element {
  useEffect(() => {
    // Safari zooms on a pinch whatever `touch-action` says.
    const refuse = (event: Event): void => event.preventDefault();
    document.addEventListener('gesturestart', refuse);
    return () => document.removeEventListener('gesturestart', refuse);
  }, []);
  const touch = device.value === 'touch';
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a long press from opening a menu
    <div
      class={`playfield ${name}`}
      data-thumbs={touch && steered}
      onContextMenu={(event) => touch && event.preventDefault()}
    >
      {children}
    </div>
  );
}
