// Names keys as this keyboard does, so that the help says Z Q S D on AZERTY. Only Chromium tells a page
// the layout, and not on plain HTTP, so it is also learnt from what is typed, such as the player's name.

import { signal } from '@preact/signals';
import { recall, remember } from '#web/storage/storage.ts';
import { capOf, type Layout, learn } from './layout.ts';

interface KeyboardNavigator extends Navigator {
  readonly keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

const STORED = 'keyboard';
const layout = signal<Layout>({});

function notice(code: string, key: string): void {
  const known = learn(layout.peek(), code, key);
  if (known === layout.peek()) return;
  layout.value = known;
  remember('browser', STORED, String(new URLSearchParams(known)));
}

function pressed(event: KeyboardEvent): void {
  const { code, key, shiftKey, ctrlKey, altKey, metaKey } = event;
  if (ctrlKey || altKey || metaKey || event.getModifierState('AltGraph')) return;
  // Shift makes another sign of a sign, but leaves a letter what it is.
  if (!shiftKey || /^\p{L}$/u.test(key)) notice(code, key);
}

async function askBrowser({ keyboard }: KeyboardNavigator): Promise<void> {
  // A page in a frame is refused.
  const keys = await keyboard?.getLayoutMap?.().catch(() => undefined);
  for (const [code, key] of keys ?? []) notice(code, key);
}

/** What is printed on a letter key. Any other code comes back as it is. */
export function capAt(code: string): string {
  return capOf(layout.value, code);
}

/** Puts its cap in the place of each `{KeyW}`. A component that calls it follows the layout. */
export function withCaps(text: string): string {
  return text.replace(/\{(Key[A-Z])\}/g, (_, code: string) => capAt(code));
}

for (const [code, cap] of new URLSearchParams(recall('browser', STORED) ?? '')) notice(code, cap);
addEventListener('keydown', pressed, true);
void askBrowser(navigator);
