// Finds what a screen leaves untranslated, by reading it in both languages. That also catches text which
// comes from no catalogue, or which does not follow a switch.

import { expect, type Page } from '@playwright/test';

/** Names, keys and loan words. */
const SHARED =
  'Sala Conquista Fortaleza Noodle Run Sumashu Chat Bot Normal Error error Enter Esc Tab Ctrl Num'.split(' ');

/** The title, each piece of text, and each label that is read out or shown on hover. */
function readScreen(page: Page): Promise<string[]> {
  return page.evaluate(() => [
    document.title,
    ...[...document.querySelectorAll('#app *')].flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ...['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'].flatMap(
        (name) => element.getAttribute(name) ?? [],
      ),
    ]),
  ]);
}

/** By an event, since a dialog may lie over the switch. */
async function switchTo(page: Page, language: string): Promise<void> {
  await page.locator(`button[lang=${language}]`).first().dispatchEvent('click');
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  await expect(page.locator(`button[lang=${language}]`)).toHaveCount(0);
}

/** `own` matches what players have typed, and whatever else has no language. */
export async function expectAllSpanish(page: Page, own: RegExp): Promise<void> {
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  const spanish = await readScreen(page);
  const worded = spanish.filter((text) => {
    const words = text
      .replace(/http\S+/, '')
      .replace(new RegExp(own, 'g'), '')
      .match(/\p{L}{3,}/gu);
    return words?.some((word) => !SHARED.includes(word));
  });
  await switchTo(page, 'en');
  const alike = async (): Promise<string[]> =>
    (await readScreen(page)).filter((text) => worded.includes(text));
  await expect.poll(alike, 'text that is the same in English').toEqual([]);
  await switchTo(page, 'es');
}
