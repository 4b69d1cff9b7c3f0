import { Audience } from '../conquista/audience.ts';
import { Battlefield } from '../conquista/battlefield.ts';
import { TablePage } from '../pages/table.ts';
import { expect, test } from '../support/fixtures.ts';

test('Conquista', async ({ sala, newPlayer }) => {
  const audience = new Audience(sala.mqttPort);
  const page = await newPlayer();
  const table = await TablePage.sit(page, 'Ana', '#/conquista');
  await table.forceSettings(sala, { map: 'four-crowns' });
  for (const level of ['Normal', 'Normal', 'Normal'] as const) await table.addBot(level);
  await table.pressSpace();
  await table.expectPhase('playing');
  const field = new Battlefield(
    page,
    await (await fetch(`${sala.url}api/maps/conquista/four-crowns`)).json(),
  );

  /** Her strongest city, and the nearest that is not hers. */
  function front() {
    const cities = audience.latest.state.cities;
    const [from] = cities.filter(({ owner }) => owner === 0).sort((a, b) => b.population - a.population);
    const away = ({ x, y }) => Math.hypot(x - from.x, y - from.y);
    const [to] = cities.filter(({ owner }) => owner !== 0).sort((a, b) => away(a) - away(b));
    return { from, to };
  }

  await page.keyboard.press('3');
  while (audience.latest.tick < 50 * 30 || audience.latest.state.moves.length < 4) {
    const { tick } = audience.latest;
    const { from, to } = front();
    if (from.level === 1 && from.population >= 10) await field.doubleClick(from.id);
    else if (from.population > to.population + 3) await field.drag(from.id, to.id);
    await expect.poll(() => audience.latest.tick, { intervals: [100] }).toBeGreaterThan(tick + 20);
  }
  await field.click(front().from.id);
  await field.hover(front().to.id);
  await page.screenshot({ path: 'docs/images/conquista.jpg', quality: 88 });
  audience.stop();
});
