// The data folder that the release left is upgraded, backed up and restored, and a round in it goes on in each engine.

import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { restore } from '#room/store/backup/restore.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import { hostOf } from './pages/cup.ts';
import { Program } from './pages/program.ts';
import { sendTroops } from './webdriver/conquest.ts';
import { test } from './webdriver/fixtures.ts';

const RELEASE = fileURLToPath(new URL('../upgrade/fixtures/release-0.1.0', import.meta.url));

/** Gives a new data folder with the release's running matches. It may use all of `scratch`. */
async function prepareDataFolder(scratch: string): Promise<string> {
  const folder = join(scratch, 'data');
  await mkdir(folder, { recursive: true });
  await copyFile(`${RELEASE}.db`, join(folder, 'sala.db'));
  const upgraded = await startTestSala({ dataFolder: folder });
  const headers = { Authorization: `Bearer ${upgraded.hostToken}` };
  const backup = await fetch(`${upgraded.url}api/host/backup`, { headers });
  await writeFile(join(scratch, 'backup.db.gz'), Buffer.from(await backup.arrayBuffer()));
  await upgraded.close();
  await restore(join(scratch, 'backup.db.gz'), join(scratch, 'restored'));
  return join(scratch, 'restored');
}

for (const engine of ['Chromium', 'Firefox', 'WebKit'] as const) {
  test.describe(engine, () => {
    test.use({ engine });

    test('a round that the release saved is played on to its result', async ({ visitor, serve }, {
      outputDir,
    }) => {
      // The host had paused this one, so it loses none of its time while a slow browser loads.
      const seen = JSON.parse(await readFile(`${RELEASE}.json`, 'utf8'));
      const { name, key, game, match, names } = seen.find((one) => one.name === 'Paused');
      const sala = await serve({ dataFolder: await prepareDataFolder(outputDir) });
      await visitor.driver.get(sala.url);
      await visitor.driver.executeScript((own: string) => sessionStorage.setItem('sala.key', own), key);
      await visitor.driver.get(`${sala.url}?name=${name}#/${game}/${match}`);
      await visitor.seeDrawing();
      const latest = await (await Program.connect(sala, 'Onlooker')).watch({ game, match });

      await hostOf(sala).act({ type: 'resume', match: { game, match } });
      await visitor.see('main[data-phase="playing"]');
      await sendTroops(visitor, names.indexOf(name), latest);
      await hostOf(sala).act({ type: 'finish', match: { game, match } });
      for (const player of names) await visitor.see('[aria-label="Result"] th', player);
      await visitor.see('a', 'Watch the replay');
      await visitor.go(
        await visitor.driver.executeScript(() => document.querySelector('a[href*="/replay/"]')?.hash),
      );
      await visitor.see('[aria-label="Replay controls"]');
      await visitor.seeDrawing();
    });
  });
}
