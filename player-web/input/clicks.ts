// What a click on a button may not do, on any screen: be half of a double click that lands on something new, and
// leave the button holding the keys.

function controlAt({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest('button, a[href]') : null;
}

/** Its words and its icon, which change when Pause turns into Resume. */
function faceOf(control: HTMLElement | null): string {
  return `${control?.textContent} ${control?.querySelector('svg')?.getAttribute('class')}`;
}

export function guardClicks(): void {
  let last: { readonly control: HTMLElement | null; readonly face: string } | undefined;
  function guard(event: MouseEvent): void {
    // One that a key made has no count.
    if (event.detail === 0) return;
    const control = controlAt(event);
    const face = faceOf(control);
    // Or the next Enter, which is meant for the game, would press it again.
    if (!control?.closest('dialog')) control?.blur();
    if (event.detail === 1 || !control || (control === last?.control && face === last.face)) {
      last = { control, face };
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener('click', guard, true);
}
