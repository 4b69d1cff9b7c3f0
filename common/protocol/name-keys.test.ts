import { expect, it } from 'vitest';
import { playerName } from './commands.ts';
import { BOT_NAMES, generatedName } from './given-names.ts';
import { isReserved, nameKeys } from './name-keys.ts';

const alike = (a: string, b: string) => nameKeys(a).some((key) => nameKeys(b).includes(key));

it.each([
  ['Ana', 'Ana\u2800'],
  ['Ana', '\u0410na'],
  ['ana', '\u0410NA'],
  ['nina', '\u039dina'],
  ['Ana', 'Ａｎａ'],
  ['Ana', 'A\u200bna'],
  ['Ana B', 'Ana\u2800B'],
  ['Alba', 'AIba'],
  ['Zoë', 'Zoe\u0308'],
  ['Paco', '𝐏𝐚𝐜𝐨'],
])('takes %j and %j for one name', (a, b) => {
  expect(alike(a, b)).toBe(true);
});

const ORDINARY =
  `Ana Anna Ána Ian Lan Ion Ember Zoë Zoe José Jose Íñigo Şule Nguyễn O'Neil Jean-Luc Анна Михаил Ольга Δήμητρα
  Νίκος مريم محمد علي דוד שרה प्रिया राहुल அருண் সুমি สมชาย 美咲 さくら サクラ 李明 민준 ნინო Արամ ሰላም 🦊`.split(
    /\s+/,
  );

it('welcomes ordinary names in every script, all at once', () => {
  expect(ORDINARY.filter((name) => isReserved(name) || !playerName.safeParse(name).success)).toEqual([]);
  expect(ORDINARY.flatMap((a) => ORDINARY.filter((b) => a < b && alike(a, b)))).toEqual([]);
});

it.each(['\u2800', '\u2800 \u2800', '\u3164', '\uffa0', '\u200b', '\u{1D159}', '\u0301'])(
  'refuses the blank %j',
  (name) => {
    expect(playerName.safeParse(name).success).toBe(false);
  },
);

it("reserves the bots' names and their look-alikes", () => {
  expect([...BOT_NAMES, 'bolt', 'B\u043elt', 'BoIt', 'Level 3 bot', 'anonymous'].every(isReserved)).toBe(
    true,
  );
});

it('generates names that cannot be taken for each other', () => {
  const keys = Array.from({ length: 2000 }, (_, number) => nameKeys(generatedName(number))).flat();
  expect(new Set(keys).size).toBe(keys.length);
});
