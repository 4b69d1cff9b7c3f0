// A teacher's class: its list, its cards, and what the host rules about a person.

import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { conquista } from '#common/games/conquista/game.ts';
import { drawDuel } from './conquista/map-table.ts';
import { PHONE, UPRIGHT } from './hands/fingers.ts';
import { ArcadePage } from './pages/arcade.ts';
import { ConsolePage, PUPILS } from './pages/console.ts';
import { expectAllSpanish } from './pages/language.ts';
import { Program } from './pages/program.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

const CLASS = PUPILS.map((name, row) => `${row + 1};${name};5A`).join('\r\n');

async function addNames(host: ConsolePage, list: string): Promise<void> {
  await host.press('Class');
  await host.press('Add names');
  await host.page.getByLabel('Class list', { exact: true }).fill(list);
}

async function makeCards(host: ConsolePage, names: string[]): Promise<string[]> {
  await addNames(host, names.join('\n'));
  await host.page.getByRole('button', { name: /^Make \d+ cards?$/ }).dblclick();
  await expect(host.page.locator('code')).toHaveCount(names.length);
  const codes = await host.page.locator('code').allInnerTexts();
  await host.press('Done');
  if (names.length > 1) await host.press('Put away');
  return codes;
}

async function downloaded(page: Page, button: string): Promise<string> {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button, exact: true }).click(),
  ]);
  return readFile(await file.path(), 'utf8');
}

test('a teacher prints cards for 30, and a pupil plays on two computers, is renamed and is erased', async ({
  sala,
  newPlayer,
}) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  await addNames(host, `Year 5;;\r\nNo.;Name;Group\r\n${CLASS}`);
  await host.press('Make 30 cards');
  await expect(host.page.locator('.code-card-name')).toHaveText(PUPILS);
  await host.page.reload();
  await expect(host.page.getByRole('img', { name: /QR/ })).toHaveCount(30);
  const sheets = (await host.page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g);
  expect(sheets).toHaveLength(3);
  const code = await host.page.locator('code').nth(PUPILS.indexOf('Wanjiru')).innerText();
  await host.press('Done');
  await host.press('Put away');
  const missing = host.page.getByRole('region', { name: 'Missing' }).getByRole('listitem');
  await expect(missing).toHaveCount(30);

  const bea = await Program.connect(sala, 'Bea');
  let pupil: TablePage | undefined;
  for (const device of [SMALL, { ...PHONE, viewport: UPRIGHT }]) {
    if (pupil) {
      await pupil.page.close({ runBeforeUnload: true });
      await expect(host.person('Wanjiru')).toContainText('Disconnected');
    }
    pupil = new TablePage(await newPlayer(device));
    await pupil.page.goto(`#/code/${code}`);
    await expect(host.person('Wanjiru')).not.toContainText('Disconnected');
    await expect(new ArcadePage(pupil.page).profileLink).toHaveText('Wanjiru');
    await expect(missing).toHaveCount(29);
    await host.deal('Conquista', 2, 'start');
    await pupil.expectPhase('playing');
    await bea.playUntilRated(conquista);
    bea.toTable({ type: 'leave' });
    await expect(pupil.result.getByRole('link', { name: 'Watch the replay' })).toBeVisible();
  }

  await host.rename('Wanjiru', 'Wanjiru K.');
  await expect(pupil.result.getByRole('rowheader').first()).toHaveText('Wanjiru K.');
  const visitor = await newPlayer(SMALL);
  await visitor.goto('#/standings/conquista');
  await expect(visitor.getByRole('row', { name: /Wanjiru K\./ }).getByRole('cell')).toHaveText([
    '1',
    /\d/,
    '2',
    '2',
  ]);
  await host.press('Results');
  await expect(host.dialog.getByRole('listitem')).toHaveText([/^Wanjiru K\. wins/, /^Wanjiru K\. wins/]);
  expect((await downloaded(host.page, 'Download CSV')).match(/Wanjiru K\./g)).toHaveLength(2);
  expect((await downloaded(host.page, 'CSV by pupil')).trim().split('\n')).toHaveLength(1 + 30 + 1);
  await host.press('Close');

  await host.manage('Wanjiru K.', 'Erase');
  await host.confirm('Erase this person?', 'Erase');
  await expect(pupil.page.getByText('You have been erased')).toBeVisible();
  await expect(pupil.page.getByText('That name is taken')).toHaveCount(0);
  await visitor.goto('#/history');
  await expect(visitor.getByRole('list', { name: 'Rounds' }).getByRole('listitem')).toHaveText([
    /Anonymous.*Bea/,
    /Anonymous.*Bea/,
  ]);
  await host.press('Results');
  for (const file of ['Download CSV', 'CSV by pupil'])
    expect(await downloaded(host.page, file)).not.toContain('Wanjiru');
});

test('a file that is no class list says why, and one from an old spreadsheet asks for its alphabet', async ({
  sala,
  newPlayer,
}) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const open = (buffer: Buffer): Promise<void> =>
    host.dialog.locator('[type=file]').setInputFiles({ name: 'class.csv', mimeType: 'text/csv', buffer });
  const found = host.dialog.getByRole('listitem');
  await addNames(host, 'Ana\nBea\nANA');
  await expect(host.dialog.getByRole('alert')).toContainText('“Ana” and “ANA” could not be told apart');
  await open(Buffer.from('PK\x03\x04\0\0'));
  await expect(host.dialog.getByRole('alert')).toContainText('save it as CSV');
  await open(Buffer.alloc(1_000_001, 'Ana\n'));
  await expect(host.dialog.getByRole('alert')).toContainText('over 1 MB');
  await open(Buffer.from('\ufeffName\tMark\r\n美咲\t9\r\n', 'utf16le'));
  await expect(found).toHaveText(['美咲']);

  await open(Buffer.from('Apellidos;Nombre\r\nMuñoz;Inés\r\n', 'latin1'));
  await expect(host.dialog.getByRole('button', { name: 'Make 1 card' })).toBeDisabled();
  await host.dialog.getByLabel('Western (Windows)').check();
  await expect(found).toHaveText(['Inés Muñoz']);
  await host.dialog.getByLabel('Apellidos').uncheck();
  await host.press('Make 1 card');
  await expect(host.page.locator('.code-card-name')).toHaveText(['Inés']);
});

test('the switch lets in only the list, and a lost card is replaced', async ({ sala, newPlayer }) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const stranger = await ArcadePage.enter(await newPlayer(SMALL), 'Stranger');
  const [lost] = await makeCards(host, ['Ana', 'Bea']);
  await host.dialog.getByLabel('Only the class list').click();
  await expect(stranger.page.getByText('Only those on the class list')).toBeVisible();

  await host.dialog.getByRole('button', { name: /^Ana/ }).click();
  await host.press('New code', host.dialog);
  await host.press('New code', host.dialog);
  const code = await host.page.locator('code').innerText();
  await stranger.page.getByLabel('Your code').fill(lost);
  await stranger.page.keyboard.press('Enter');
  await expect(stranger.page.getByText('Nobody has that code')).toBeVisible();
  await stranger.page.getByLabel('Your code').fill(code);
  await stranger.page.keyboard.press('Enter');
  await expect(stranger.profileLink).toHaveText('Ana');

  await host.press('Done');
  await host.press('New cards for all');
  await host.press('New cards for all', host.dialog);
  await expect(host.page.locator('.code-card-name')).toHaveText(['Ana', 'Bea']);
});

test('a pupil who typed a name is merged into their card, and names can be generated', async ({
  sala,
  newPlayer,
}) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const pupil = await ArcadePage.enter(await newPlayer(), 'xX_an4_Xx');
  await makeCards(host, ['Ana']);
  await host.dialog.getByRole('button', { name: /^xX_an4/ }).click();
  await host.press('Merge with…');
  await host.dialog.getByRole('button', { name: /^Ana/ }).click();
  await host.confirm('Merge these two?', 'Merge');
  await expect(pupil.profileLink).toHaveText('Ana');
  await expect(host.dialog.getByRole('listitem')).toHaveText([/^AnaOnline/]);

  await host.dialog.getByLabel('Generated names').click();
  await expect(pupil.online).not.toHaveText(['Ana']);
  await host.press('Close');
  await expect(host.person('Ana')).toContainText(await pupil.profileLink.innerText());
});

test('a muted player cannot title a table, and a removed one cannot publish a map', async ({
  sala,
  newPlayer,
}) => {
  const host = await ConsolePage.open(await newPlayer(), sala);
  const ana = await ArcadePage.enter(await newPlayer({ expectedErrors: /403/ }), 'Ana');
  await host.manage('Ana', 'Mute');
  await ana.card('Conquista').getByRole('button', { name: 'Create a match' }).click();
  await expect(ana.page.getByRole('dialog').getByRole('button', { name: 'Create' })).toBeVisible();
  await expect(ana.page.getByLabel('Title')).toHaveCount(0);

  await host.manage('Ana', 'Remove');
  await host.confirm('Remove this player?', 'Remove');
  const { editor } = await drawDuel(await ana.page.context().newPage(), 'Rude');
  await editor.button('Publish').click();
  await editor.answer('Publish');
  await expect(editor.dialog.getByRole('alert')).toContainText('The host has removed you');
});

test('the class, a card and the profile are all in Spanish, on phones', async ({ sala, newPlayer }) => {
  const phone = { ...PHONE, viewport: UPRIGHT, locale: 'es-ES' };
  const own = /Inés|Íñigo|[A-Z\d]{5}-[A-Z\d]{5}|\d+ \w+ \d{4}/;
  const [teacher, pupil] = [await newPlayer(phone), await newPlayer(phone)];
  const tap = (page: Page, name: string): Promise<void> =>
    page.getByRole('button', { name, exact: true }).last().tap();
  await teacher.goto(`#/host/${sala.hostToken}`);
  await tap(teacher, 'Clase');
  await tap(teacher, 'Añadir nombres');
  await teacher.getByLabel('Lista de clase', { exact: true }).fill('Inés\nÍñigo');
  await expectAllSpanish(teacher, own);
  await tap(teacher, 'Crear 2 tarjetas');
  const code = await teacher.locator('code').first().innerText();
  await expectAllSpanish(teacher, own);
  await tap(teacher, 'Listo');
  await tap(teacher, 'Cerrar tarjetas');

  await pupil.goto('');
  await pupil.getByText('Tengo un código').tap();
  await pupil.getByLabel('Tu código').fill(code);
  await tap(pupil, 'Entrar');
  await pupil.getByTitle('Tu perfil').tap();
  await expect(pupil.locator('code')).toHaveText(code);
  await expectAllSpanish(pupil, own);

  await teacher.getByRole('dialog').getByRole('button', { name: /^Inés/ }).tap();
  await expectAllSpanish(teacher, own);
  await tap(teacher, 'Borrar');
  await expect(teacher.getByRole('dialog', { name: '¿Borrar a esta persona?' })).toBeVisible();
  await tap(teacher, 'Borrar');
  await expect(pupil.getByLabel('Tu nombre')).toHaveValue('');
  await expectAllSpanish(pupil, own);
});
