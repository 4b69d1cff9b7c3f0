// What a browser older than Sala needs is shown. Each is a Chromium that has had a feature taken away.

import { OLDEST_BROWSERS } from '#common/browsers.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

const { chrome, firefox, safari } = OLDEST_BROWSERS;
const VERSIONS = new RegExp(`Chrome ${chrome}, Firefox ${firefox} or? Safari ${safari}`);

const OLD_BROWSERS = {
  'without color-mix()': 'CSS.supports = (...parts) => !parts.join().includes("color-mix")',
  'without :has()': 'CSS.supports = (...parts) => !parts.join().includes(":has")',
  'without lookbehind': `RegExp = new Proxy(RegExp, {
    construct: (real, parts) => new real(String(parts[0]).replace('(?<=a', '(?'), parts[1]) })`,
  'that cannot read the page’s modules': 'delete window.CSS',
};

for (const [kind, ageing] of Object.entries(OLD_BROWSERS)) {
  test(`a browser ${kind} is told which versions work, in both languages`, async ({ newPlayer }) => {
    const page = await newPlayer({ ...SMALL, expectedFailure: /Unexpected/ });
    await page.addInitScript(ageing);
    if (kind.includes('modules'))
      await page.route('**/index-*.js', (route) =>
        route.fulfill({ contentType: 'text/javascript', body: '?' }),
      );
    await page.goto('?name=Ana');
    await expect(page.getByRole('heading')).toHaveText([/too old/, /demasiado antiguo/]);
    await expect(page.getByRole('paragraph')).toHaveText([VERSIONS, VERSIONS]);
    await expect(page.getByRole('heading').first()).toBeInViewport();
    if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/too-old.png` });
  });
}
