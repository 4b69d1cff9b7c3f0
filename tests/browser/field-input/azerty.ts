// A French keyboard. Playwright's own is always American, so these keys go in through the DevTools protocol.

import type { CDPSession, Page } from '@playwright/test';

/** The place of each character. */
const CODES = { z: 'KeyW', q: 'KeyA', a: 'KeyQ', w: 'KeyZ', d: 'KeyD', m: 'Semicolon', '&': 'Digit1' };
type Character = keyof typeof CODES;
const CONTROL = 2;

export class Azerty {
  capsLock = false;
  readonly #session: CDPSession;

  private constructor(session: CDPSession) {
    this.#session = session;
  }

  static async plugInto(page: Page): Promise<Azerty> {
    return new Azerty(await page.context().newCDPSession(page));
  }

  down(character: Character): Promise<void> {
    return this.#send('keyDown', character, 0);
  }

  up(character: Character): Promise<void> {
    return this.#send('keyUp', character, 0);
  }

  async press(character: Character, { control = false } = {}): Promise<void> {
    for (const type of ['keyDown', 'keyUp'] as const)
      await this.#send(type, character, control ? CONTROL : 0);
  }

  async #send(type: 'keyDown' | 'keyUp', character: Character, modifiers: number): Promise<void> {
    const key = this.capsLock ? character.toUpperCase() : character;
    const text = type === 'keyDown' && modifiers === 0 ? key : undefined;
    await this.#session.send('Input.dispatchKeyEvent', {
      type,
      code: CODES[character],
      key,
      text,
      modifiers,
    });
  }
}
