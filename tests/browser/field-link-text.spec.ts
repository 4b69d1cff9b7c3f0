// Names, titles and chat lines that hold markup or terminal escapes, wherever each game shows them.

import { expect, type Page } from '@playwright/test';
import { EARLY_FORFEIT_SECONDS } from '#common/protocol/limits.ts';
import { Duel } from './link/duel.ts';
import { fieldTest as test } from './link/fixtures.ts';
import { notesOf } from './link/probe.ts';
import { GAME_IDS } from './link/staging.ts';
import { ChatBox } from './pages/chat.ts';
import { Program } from './pages/program.ts';
import { ReplayPage } from './pages/replay.ts';
import { SMALL } from './pages/viewport.ts';

// Each would make a <u> if it were taken for HTML. `$&` and `%s` mean something to `replace` and to logs.
const [NAME, RIVAL] = ['<u>Ana</u>&amp;', '"><u>Bea $& %s'];
const TITLE = '</title><u>Cup</u>';
const LINE = '<u>hi</u>\u001b[2J\u009b\u202e';
const LINE_SHOWN = String.raw`<u>hi</u>\u001b[2J\u009b\u202e`;

async function expectAsText(page: Page, ...texts: string[]): Promise<void> {
  for (const text of texts) await expect(page.locator('body')).toContainText(text);
  await expect(page.locator('u')).toHaveCount(0);
}

for (const game of GAME_IDS) {
  test(`${game}: markup and escapes stay text at the table, in play, the result, the history and the replay`, async ({
    venue,
    newPlayer,
  }) => {
    const page = await newPlayer(SMALL);
    const owner = await Program.connect(venue.sala, 'Cal');
    owner.toLobby({ type: 'create', game, title: TITLE });
    await expect.poll(() => owner.seatedAt).toBeDefined();
    await page.goto(`${venue.url}#/watch/${game}/${owner.seatedAt?.match}`);
    await expectAsText(page, TITLE);

    const duel = await Duel.seat(venue, game, page, [NAME, RIVAL]);
    duel.rival.toTable({ type: 'chat', text: LINE });
    await expect(new ChatBox(page).lines).toContainText([`${RIVAL} ${LINE_SHOWN}`]);
    await expectAsText(page, NAME, RIVAL);

    await duel.start();
    duel.rival.toTable({ type: 'chat', text: `${LINE} again` });
    await expectAsText(page, `${LINE_SHOWN} again`);
    if (game === 'noodle') await expect.poll(async () => (await notesOf(page)).drawn).toContain(RIVAL);
    if (game === 'conquista') await expectAsText(page, RIVAL);
    await duel.playOn(EARLY_FORFEIT_SECONDS + 1);
    duel.rival.toTable({ type: 'leave' });
    await expect(duel.table.result.getByRole('rowheader')).toContainText([NAME, RIVAL]);
    await expectAsText(page);

    await page.goto(`${venue.url}#/standings/${game}`);
    await expect(page.getByRole('rowheader')).toContainText([NAME, RIVAL]);
    await page.getByRole('link', { name: 'History' }).click();
    const round = page.getByRole('list', { name: 'Rounds' }).getByRole('listitem');
    await expect(round).toHaveCount(1);
    await expectAsText(page, NAME, RIVAL);
    await round.getByRole('link', { name: 'Watch' }).click();
    const replay = new ReplayPage(page);
    await replay.pauseAt(1);
    if (game === 'raycast') {
      await page.locator('[aria-keyshortcuts="M"][aria-pressed]').first().click();
      await expect.poll(async () => (await notesOf(page)).drawn).toContain(RIVAL);
    }
    await replay.position.press('End');
    await expect(replay.result.getByRole('heading', { level: 1 })).toHaveText(`${NAME} wins`);
    await expectAsText(page, RIVAL);
  });
}
