// Between them, these walks pass every screen of the shell.

import { expect } from '@playwright/test';
import { conquista } from '#common/games/conquista/game.ts';
import type { TestSala } from '../../support/start-test-sala.ts';
import { ArcadePage } from '../pages/arcade.ts';
import { ChatBox } from '../pages/chat.ts';
import { ConsolePage, enrol, PUPILS } from '../pages/console.ts';
import { decideRound, enterPrograms, hostOf } from '../pages/cup.ts';
import { EditorPage } from '../pages/editor.ts';
import { Program } from '../pages/program.ts';
import { ReplayPage } from '../pages/replay.ts';
import { TablePage } from '../pages/table.ts';
import { TitlePage } from '../pages/title.ts';
import type { Walker } from './walker.ts';

type Tour = (walker: Walker, sala: TestSala) => Promise<void>;

export const lobby: Tour = async (walker, sala) => {
  const { page } = walker;
  const arcade = new ArcadePage(page);
  await page.goto('');
  await arcade.nameField.fill('Maximiliana Wolkenstein');
  await walker.stop('name', page.getByRole('button', { name: 'Step inside' }));
  await walker.follow('Step inside');
  await expect(arcade.online).toHaveCount(1);
  (await Program.connect(sala, 'Bea')).toLobby({ type: 'chat', text: 'Who is up for a round?' });
  await expect(new ChatBox(page).lines.filter({ hasText: 'Who' })).toBeVisible();
  await walker.stop('home', arcade.card('Conquista').getByRole('link', { name: 'Play online' }));
  await walker.peek('help', 'How to play');
  await walker.peek('create', 'Create a match');
  await walker.follow('Play online');
  await walker.stop('queue', page.getByRole('main').getByText('Cancel'));
  await page.goto('#/conquista/zzzz');
  await walker.stop('no-match', walker.heading('No such match'));
  await page.goto('#/nowhere');
  await walker.stop('unknown', page.getByRole('link', { name: 'All games' }));
  await page.goto('#/history');
  await walker.stop('no-history', walker.heading('Nothing played yet'));
  await page.goto('#/');
  await expect(arcade.card('Conquista')).toBeVisible();
  await sala.close();
  await walker.stop('stopped', walker.heading('The host stopped the server'));
};

export const round: Tour = async (walker, sala) => {
  const { page } = walker;
  const table = await TablePage.sit(page, 'Ana', '#/conquista');
  const chat = new ChatBox(page);
  const bea = await Program.connect(sala, 'Bea');
  bea.toTable({ type: 'join' }, { game: 'conquista', match: 'main' });
  await expect(table.players).toHaveCount(2);
  for (const command of [{ type: 'chat', text: 'Good luck!' }, { type: 'ready' }]) bea.toTable(command);
  await walker.stop('waiting', table.readyButton);
  await walker.peek('settings', 'Settings');
  await walker.press(table.readyButton);
  await table.expectPhase('playing');
  await walker.stop('play', table.button('Leave'));
  await walker.follow(/^Chat/);
  await chat.field.fill('You too');
  await walker.stop('play-chat', chat.field);
  await walker.follow('Send');
  await walker.peek('forfeit', 'Leave');
  await bea.playUntilRated(conquista);
  bea.toTable({ type: 'leave' });
  await expect(table.result.getByRole('link', { name: 'Watch the replay' })).toBeVisible();
  await walker.stop('result', table.result.getByRole('link', { name: 'Find another opponent' }));
  await walker.follow('Back to the table');
  await expect(table.players).toHaveText([/Ana/]);

  await page.goto('#/profile');
  await expect(page.locator('code')).toBeVisible();
  await walker.stop('profile', walker.heading('Ana'));
  await walker.peek('not-you', 'Not you?');
  await walker.peek('replace-code', 'Replace the code');
  await walker.follow('I have a code');
  await walker.stop('code', page.getByLabel('Your code'));

  await page.goto('#/standings/conquista');
  await walker.stop('standings', page.getByRole('rowheader', { name: 'Ana' }));
  await walker.follow('History');
  await walker.stop('history', page.getByText('Ana wins'));
  await walker.follow('Watch');
  const replay = new ReplayPage(page);
  await replay.pauseAt(30);
  await walker.stop('replay', replay.controls);
};

export const offline: Tour = async (walker) => {
  const title = await TitlePage.open(walker.page, 'noodle');
  const table = new TablePage(walker.page);
  await walker.stop('title', title.item('Controls'));
  await walker.press(title.item('Offline'));
  await walker.stop('opponents', title.item('Back'));
  await walker.press(title.item('Hard bot'));
  await walker.peek('offline-pause', 'Pause');
  await table.expectPhase('finished');
  await walker.stop('offline-result', table.readyButton);
};

export const host: Tour = async (walker, sala) => {
  const { page, device } = walker;
  await page.goto('#/host');
  await walker.stop('token', page.getByLabel('Link or token'));
  const board = await ConsolePage.open(page, sala);
  const [first] = await enrol(sala, PUPILS.slice(-6));
  await expect(board.people).toHaveCount(6);
  first?.toLobby({ type: 'chat', text: 'Which game is first?' });
  await walker.peek('deal', 'Deal everyone');
  await board.deal('Conquista', 2, 'start');
  await expect(board.matches.first()).toContainText('Playing');
  first?.toTable({ type: 'leave' });
  await expect(board.matches.filter({ hasText: 'Finished' })).toHaveCount(1);
  await walker.stop('host', device.touch ? walker.heading('Host’s screen') : board.chat.first());
  await walker.peek('invitation', 'Show invitation');
  await walker.follow('Results');
  await walker.stop('results', board.dialog.getByText(/wins$/));
  await walker.follow('Close');
  await walker.peek('maps', 'Published maps');
  await walker.peek('person', /^Manage/);
  await walker.peek('confirmation', 'End all');
  await walker.follow('Class');
  await walker.follow('Add names');
  await page.getByLabel('Class list', { exact: true }).fill(
    `No.;Name\n${PUPILS.slice(0, 12)
      .map((name, row) => `${row};${name}`)
      .join('\n')}`,
  );
  await walker.stop('add-names', page.getByLabel('Class list', { exact: true }));
  await walker.follow('Make 12 cards');
  await walker.stop('cards', walker.heading('12 cards'));
  await walker.follow('Done');
  await walker.follow('Put away');
  await walker.stop('class', board.dialog.getByRole('button', { name: 'Add names' }));
  await walker.follow('Close');
  await expect(page.getByRole('region', { name: 'Missing' })).toBeVisible();
  await walker.stop('missing', walker.heading('Host’s screen'));
};

export const cup: Tour = async (walker, sala) => {
  const { page } = walker;
  const api = hostOf(sala);
  const stop = enterPrograms(sala.url, 11, PUPILS.length - 11);
  await page.goto(`#/host/${sala.hostToken}`);
  await expect(new ConsolePage(page).people).toHaveCount(11);
  await walker.follow('Cup');
  await walker.stop('cup-setup', page.getByRole('button', { name: 'Start the cup' }));
  await page.getByText('Change the format').click();
  await walker.stop('cup-rounds', page.getByRole('button', { name: 'Start the cup' }));

  await ArcadePage.enter(page, 'Bruno');
  const rounds = ['conquista', 'raycast'].map((game) => ({ game, size: 4 }));
  await api.act({ type: 'cup', format: 'points', rounds, auto: 600, league: 'First term' });
  await decideRound(api);
  await walker.stop('cup-next', page.getByRole('heading', { name: 'Fortaleza', exact: true }));
  await page.goto('#/');
  await walker.stop('cup-banner', page.getByRole('link', { name: 'Open', exact: true }));
  await page.goto(`#/host/${sala.hostToken}`);
  await walker.stop('cup-bar', page.getByRole('button', { name: 'Start the round' }));
  await walker.peek('cup-manage', 'Tables and people');

  await api.act({ type: 'end_cup' });
  await page.goto(`#/cup/${(await api.cup()).id}`);
  await expect(page.getByRole('region', { name: 'Podium' })).toBeVisible();
  await walker.stop('cup-podium', walker.heading('Sala Cup'));
  await walker.follow('First term');
  await walker.stop('league', walker.heading('First term'));
  await walker.follow('Cups');
  await walker.stop('cups', page.getByRole('link', { name: /Sala Cup/ }));
  await stop();
};

export const editor: Tour = async (walker) => {
  const { page } = walker;
  const { map } = new EditorPage(page);
  await page.goto('#/editor');
  await walker.stop('editor-welcome', walker.heading('Map editor'));
  await walker.follow('New Conquista map');
  await walker.stop('editor-conquista', map);
  await walker.peek('editor-open', 'Open a map');
  await walker.peek('editor-publish', 'Publish');
  await walker.follow('New map');
  await walker.follow('New Fortaleza map');
  await expect(page.getByRole('button', { name: 'Walk forward' })).toBeVisible();
  await walker.stop('editor-fortaleza', map);
};
