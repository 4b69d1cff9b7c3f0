// Every game and screen in Firefox and WebKit, through WebDriver. The other specs do as much in Chromium.

import { fileURLToPath } from 'node:url';
import { Key } from 'selenium-webdriver';
import { conquista } from '#common/games/conquista/game.ts';
import { raycast } from '#common/games/raycast/game.ts';
import { PATIENT_STREET } from './noodle/variants.ts';
import { decideRound, enterPrograms, hostOf } from './pages/cup.ts';
import { Program } from './pages/program.ts';
import { sendTroops } from './webdriver/conquest.ts';
import { expect, test } from './webdriver/fixtures.ts';
import type { Visitor } from './webdriver/visitor.ts';

const RESULT = '[aria-label="Result"]';

/** Begins a round in seat 1, against a program that never moves. Gives the way to read the room's word on it. */
async function play(visitor: Visitor, rival: Program, game: string, options: object = {}) {
  const address = await rival.create(game, options);
  await visitor.go(`#/${game}/${address.match}`);
  await visitor.stop(`${game}-table`, 'button:enabled', 'SPACE');
  rival.toTable({ type: 'ready' });
  await visitor.type(Key.SPACE);
  await visitor.see('main[data-phase="playing"]');
  await visitor.seeDrawing();
  return rival.watch(address);
}

for (const engine of ['Firefox', 'WebKit'] as const) {
  test.describe(engine, () => {
    test.use({ engine });

    test('a newcomer wins a round of each game, and looks at the records', async ({ visitor, serve }) => {
      const mapsFolder = fileURLToPath(new URL('raycast/maps', import.meta.url));
      const sala = await serve({ games: [conquista, raycast, PATIENT_STREET], mapsFolder });
      await visitor.driver.get(sala.url);
      await visitor.stop('name', 'button', 'Step inside');
      await visitor.click('', 'input');
      await visitor.type(`Ana${Key.RETURN}`);
      await visitor.stop('lobby', 'article', 'Conquista');
      const [bea, cy, di] = await Promise.all(['Bea', 'Cy', 'Di'].map((name) => Program.connect(sala, name)));

      await test.step('Conquista', async () => {
        const latest = await play(visitor, bea, 'conquista');
        await sendTroops(visitor, 1, latest);
        await visitor.stop('conquista', '.stage');
        await bea.playUntilRated(conquista);
        bea.toTable({ type: 'leave' });
        await visitor.stop('conquista-result', RESULT, 'You win');
      });

      await test.step('Fortaleza', async () => {
        const latest = await play(visitor, cy, 'raycast', { map: 'duel', settings: { lives: 1, delay: 0 } });
        const own = () => latest().state.players.find(({ seat }) => seat === 1);
        await visitor.hold('w', () => expect.poll(() => own().weapon).not.toBe('pistol'));
        await visitor.stop('raycast', '.raycast-crosshair');
        await visitor.hold(Key.SPACE, () => visitor.see(RESULT));
        await visitor.stop('raycast-result', RESULT, 'You win');
      });

      await test.step('Noodle Run', async () => {
        await play(visitor, di, 'noodle');
        await visitor.stop('noodle', '[role="progressbar"]');
        await visitor.hold('d', () => visitor.stop('noodle-result', RESULT, 'You win'));
      });

      await visitor.go('#/profile');
      await visitor.stop('profile', 'code');
      await visitor.go('#/standings/conquista');
      await visitor.stop('standings', 'th', 'Ana');
      await visitor.click('History');
      await visitor.stop('history', 'li', 'Ana wins');
      await visitor.click('Watch');
      await visitor.seeDrawing();
      await visitor.stop('replay', '[aria-label="Replay controls"]');
    });

    test('the other screens open', async ({ visitor, serve }) => {
      const sala = await serve();
      await visitor.driver.get(`${sala.url}?name=Ana`);
      for (const [screen, opener] of Object.entries({ help: 'How to play', create: 'Create a match' })) {
        await visitor.click(opener);
        await visitor.stop(screen, '.dialog-bar');
        await visitor.click('Close');
      }
      await visitor.click('Play online');
      await visitor.stop('queue', 'a, button', 'Cancel');

      await visitor.go('#/title/noodle');
      await visitor.seeDrawing();
      await visitor.stop('title', 'main[aria-busy="false"]');
      for (const item of ['Offline', 'Easy bot']) await visitor.click(item);
      await visitor.stop('offline', 'main:is([data-phase="playing"], [data-phase="finished"])');
      await visitor.seeDrawing();

      await visitor.go('#/editor');
      await visitor.stop('editor', 'h1', 'Map editor');
      await visitor.click('New Conquista map');
      await visitor.seeDrawing('[role="application"] canvas');
      await visitor.stop('editor-conquista', '[role="application"]');
      for (const button of ['New map', 'New Fortaleza map']) await visitor.click(button);
      await visitor.seeDrawing('.raycast-preview canvas');
      await visitor.stop('editor-fortaleza', 'button', 'Walk forward');

      await visitor.go('#/tv');
      await visitor.stop('tv', 'main[data-phase="attract"]');

      const api = hostOf(sala);
      const stopPrograms = enterPrograms(sala.url, 4, 1);
      await visitor.go(`#/host/${sala.hostToken}`);
      await visitor.stop('host', 'main', '4 online');
      await visitor.click('Cup');
      await visitor.stop('cup-setup', 'button', 'Start the cup');
      await visitor.go('#/');
      await api.act({
        type: 'cup',
        format: 'points',
        rounds: Array(2).fill({ game: 'conquista', size: 4 }),
        auto: 600,
      });
      const cup = `#/cup/${(await api.cup()).id}`;
      await visitor.go(cup);
      await visitor.stop('cup', 'h1', 'Sala Cup');
      await decideRound(api);
      await api.act({ type: 'end_cup' });
      await visitor.go(cup);
      await visitor.stop('podium', '[aria-label="Podium"]');
      await stopPrograms();
    });
  });
}
