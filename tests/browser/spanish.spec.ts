// The page in Spanish: chosen by the browser, switched by hand, and with no English left on any screen.

import type { Locator, Page } from '@playwright/test';
import { enrol } from './pages/console.ts';
import { EditorPage } from './pages/editor.ts';
import { expectAllSpanish } from './pages/language.ts';
import { TablePage } from './pages/table.ts';
import { SMALL } from './pages/viewport.ts';
import { expect, test } from './support/fixtures.ts';

const SPANISH = { ...SMALL, locale: 'es-MX' };
/** The players, the first bot, a file, and a match's code. */
const OWN = /Ana|Inés|Bolt|roto\.yaml|^[A-Z\d]{4,6}$/;

function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole('button', { name, exact: true });
}

async function expectScreen(page: Page, landmark: string | RegExp): Promise<void> {
  await expect(page.getByText(landmark).filter({ visible: true }).first()).toBeVisible();
  await expectAllSpanish(page, OWN);
}

test('a Spanish browser goes from its name to the standings, and a switch is remembered', async ({
  sala,
  newPlayer,
}) => {
  await enrol(sala, ['Ana']);
  const page = await newPlayer(SPANISH);
  await page.goto('');
  await page.getByLabel('Tu nombre').fill('Ana');
  await button(page, 'Entrar').click();
  await expectScreen(page, 'Ese nombre está en uso');
  await page.getByLabel('Tu nombre').fill('Inés');
  await button(page, 'Entrar').click();
  await expectScreen(page, 'El Torreón');

  await button(page.getByRole('article', { name: 'Conquista' }), 'Crear partida').click();
  await expectScreen(page, 'Archipiélago');
  await button(page, 'Crear').click();
  await button(page, 'Añadir bot: Fácil').click();
  await expect(page.getByText('Mesa de Inés')).toBeVisible();
  await expectScreen(page, 'Bolt');

  await new TablePage(page).forceSettings(sala, { timeLimit: 1.05 });
  await expect(page.getByText('1,05 minutos')).toBeVisible();
  await button(page, 'Cómo se juega').click();
  await expectScreen(page, 'Las ciudades dan tropas');
  await button(page, 'Controles').click();
  await expectScreen(page, 'Doble clic');
  await button(page, 'Cerrar').click();
  await button(page, 'Empezar ya').click();
  await expect(page.getByRole('region', { name: 'Resultado' })).toBeVisible({ timeout: 120_000 });
  await button(page, 'Cómo se juega').click();
  await expectScreen(page, 'Evolución de la población');
  await button(page, 'Cerrar').click();

  await button(page, 'Salir').first().click();
  await page.getByRole('link', { name: 'Clasificación' }).click();
  await expectScreen(page, 'Bot de nivel 1');
  await page.getByRole('link', { name: 'Historial' }).click();
  await expectScreen(page, 'Bolt');

  await button(page, 'English').click();
  await expect(page).toHaveTitle(/^History/);
  await page.reload();
  await expect(page.getByRole('link', { name: 'Standings' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('the editor tells in Spanish what is wrong with a map, and with a file', async ({ newPlayer }) => {
  const page = await newPlayer({ locale: 'es-ES' });
  const editor = new EditorPage(page);
  await page.goto('#/editor');
  await expectScreen(page, 'Dibuja un mapa');
  await button(page, 'Nuevo mapa de Conquista').click();
  await expectScreen(page, 'Un mapa necesita 2 inicios, y este no tiene ninguno.');

  for (const [text, problem] of [
    [
      'game: conquista\nsize: [900, 600]\ncities:\n  - { x: mil }',
      'x de la ciudad 0 debe ser un número entero',
    ],
    ['game: raycast\ngrid: |\n  ..\n  .ñ', 'símbolo desconocido "ñ" en la fila 1, columna 1'],
    ['game: "raycast', 'esto no es YAML válido: falta un signo'],
  ] as const) {
    await editor.drop({ name: 'roto.yaml', text });
    await expectScreen(page, problem);
    await button(page, 'Cerrar').click();
  }

  await button(page, 'Nuevo mapa').click();
  await button(page, 'Nuevo mapa de Fortaleza').click();
  await page.getByLabel('Nombre del mapa').fill('La Mazmorra');
  await expect(button(page, 'Deshacer: Renombrar')).toBeEnabled();
  await expectScreen(page, 'Vista previa');
  await button(page, 'English').click();
  await expect(button(page, 'Undo: Rename')).toBeEnabled();
});

test('the host deals in Spanish', async ({ sala, newPlayer }) => {
  await enrol(sala, ['Ana', 'Inés']);
  const page = await newPlayer({ locale: 'es' });
  await page.goto(`#/host/${sala.hostToken}`);
  await expectScreen(page, 'Inés');
  await button(page, 'Repartir a todos').click();
  await expectScreen(page, '2 personas en 1 mesa');
  await button(page, 'Repartir y esperar').click();
  await expectScreen(page, 'Mesa 1');
});

test('Fortaleza’s round and Noodle Run’s title are in Spanish', async ({ newPlayer }) => {
  const page = await newPlayer({ locale: 'es-AR' });
  await page.goto('?name=Ana#/raycast');
  await button(page, 'Añadir bot: Fácil').click();
  await expectScreen(page, 'Bolt');
  await button(page, 'Empezar ya').click();
  await new TablePage(page).expectPhase('playing');
  await expect(page.getByText('Haz clic para jugar')).toBeVisible();
  await button(page, 'Cómo se juega').click();
  await expectScreen(page, 'Dispara primero');

  const other = await newPlayer({ locale: 'es-AR' });
  await page.close();
  await other.goto('?name=Inés');
  await other.getByRole('article', { name: 'Noodle Run' }).getByRole('link').first().click();
  await expectScreen(other, 'Sin conexión');
});

test.describe('behind a password', () => {
  test.use({ password: 'sésamo abierto' });

  test('an English browser can switch before it is let in', async ({ newPlayer }) => {
    const page = await newPlayer({ ...SMALL, expectedErrors: /401/ });
    await page.goto('');
    await expect(page.getByText('This arcade has a password')).toBeVisible();
    await button(page, 'Español').click();
    await expectScreen(page, 'Esta sala tiene contraseña');
  });
});
