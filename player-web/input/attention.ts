// When the hands stop being the game's. Whatever is held then must be let go, since its release goes elsewhere.

const TEXT_ENTRY = 'textarea, select, [contenteditable], input:not([type=radio], [type=checkbox])';

export function dialogIsOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** While someone types or a dialog is open, the keys are theirs. So is the `press` that has just ended that. */
export function keysAreTaken(press?: Event): boolean {
  const owner = press?.target instanceof Element ? press.target : document.activeElement;
  return owner?.matches(TEXT_ENTRY) || document.activeElement?.matches(TEXT_ENTRY) || dialogIsOpen();
}

const RETURNED = 'sala-attention';

/** A dialog has closed. */
export function returnAttention(): void {
  dispatchEvent(new Event(RETURNED));
}

export function onAttentionReturned(returned: () => void, signal: AbortSignal): void {
  addEventListener(RETURNED, () => keysAreTaken() || returned(), { signal });
}

/** For another window or tab, the browser's own menu, a dialog or a text field. */
export function onAttentionLost(lost: () => void, signal: AbortSignal): void {
  addEventListener('blur', lost, { signal });
  addEventListener('contextmenu', (event) => event.defaultPrevented || lost(), { signal });
  addEventListener('focusin', () => keysAreTaken() && lost(), { signal });
  document.addEventListener('visibilitychange', lost, { signal });
}
