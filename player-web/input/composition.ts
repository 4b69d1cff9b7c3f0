// An input method's keys are its own. The Escape that drops a Japanese word must not also close the chat,
// so no listener of the page hears them.

/** Safari ends the composition first, and marks its last key only by this `keyCode`. */
const PROCESSED = 229;

function isComposing({ isComposing, keyCode, target }: KeyboardEvent): boolean {
  return isComposing || (keyCode === PROCESSED && target instanceof HTMLInputElement);
}

addEventListener('keydown', (event) => isComposing(event) && event.stopImmediatePropagation(), true);
