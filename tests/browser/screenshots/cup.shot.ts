import { decideRound, enterPrograms, hostOf } from '../pages/cup.ts';
import { expect, test } from '../support/fixtures.ts';

test('a cup of thirty', async ({ sala, newPlayer }) => {
  const api = hostOf(sala);
  const stop = [enterPrograms(sala.url, 23), enterPrograms(sala.url, 7, 30)];
  await expect.poll(async () => (await api.overview()).people.length).toBe(30);
  const rounds = [{ game: 'conquista' }, { game: 'raycast' }, { game: 'conquista' }, { game: 'noodle' }];
  await api.act({ type: 'cup', format: 'points', rounds, auto: 30, title: 'Friday cup' });
  for (let round = 0; round < 3; round++) await decideRound(api);
  const page = await newPlayer();
  await page.goto('#/tv');
  await expect(page.getByRole('main')).toHaveAttribute('data-idle', 'true');
  await expect(page.getByRole('list', { name: 'Standings' })).toBeVisible();
  await page.screenshot({ path: 'docs/images/cup.jpg', quality: 85, animations: 'disabled' });
  await Promise.all(stop.map((one) => one()));
});
