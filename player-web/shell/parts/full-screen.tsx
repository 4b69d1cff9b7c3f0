// The button that gives the page the whole screen. A browser that cannot, as on an iPhone, gets none.

import { signal } from '@preact/signals';
import { Maximize, Minimize } from 'lucide-preact';
import type { JSX } from 'preact';
import { IconButton } from './buttons.tsx';
import { screenText } from './screen-text.ts';

const filled = signal(false);
document.addEventListener('fullscreenchange', () => {
  filled.value = document.fullscreenElement !== null;
});

function toggle(): void {
  const change = filled.peek()
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen({ navigationUI: 'hide' });
  // After a refusal the button shows that nothing has changed.
  change.catch(() => undefined);
}

export function FullScreenButton(): JSX.Element | null {
  if (!document.fullscreenEnabled) return null;
  return (
    <IconButton
      icon={filled.value ? Minimize : Maximize}
      label={screenText().fullScreen}
      pressed={filled.value}
      onClick={toggle}
    />
  );
}
