import { expect, it } from 'vitest';
import { isKeymap, isReserved, rebound, withNewActions } from './keymap.ts';

const USUAL = { jump: ['KeyW', 'ArrowUp'], scores: ['Tab'] };

it('replaces one key, and swaps with the action that had the new one', () => {
  const slot = { action: 'jump', index: 1 } as const;
  expect(rebound(USUAL, slot, 'KeyJ')).toEqual({ jump: ['KeyW', 'KeyJ'], scores: ['Tab'] });
  expect(rebound(USUAL, slot, 'Tab')).toEqual({ jump: ['KeyW', 'Tab'], scores: ['ArrowUp'] });
  expect(rebound(USUAL, slot, 'ArrowUp')).toEqual(USUAL);
});

it('reserves the keys of the browser and the page, unless the game uses them', () => {
  const keys = ['Escape', 'F5', 'MetaLeft', 'ControlLeft', 'CapsLock', '', 'Tab', 'KeyJ', 'Space'];
  expect(keys.filter((key) => !isReserved(USUAL, key))).toEqual(['Tab', 'KeyJ', 'Space']);
  expect(isReserved({ jump: ['KeyW'] }, 'Tab')).toBe(true);
});

it.each([
  [true, { scores: ['KeyQ'], jump: ['Tab', 'Space'] }],
  [false, null],
  [false, ['KeyW']],
  [false, { jump: ['KeyW', 'ArrowUp'] }],
  [false, { ...USUAL, fly: [] }],
  [false, { ...USUAL, scores: [] }],
  [false, { ...USUAL, scores: 'Q' }],
  [false, { ...USUAL, scores: [7] }],
  [false, { ...USUAL, scores: ['KeyW'] }],
  [false, { ...USUAL, scores: ['Escape'] }],
])('says %s of the stored keymap %j', (valid, stored) => {
  expect(isKeymap(USUAL, stored)).toBe(valid);
});

it('keeps a keymap that was stored before an action came, and gives that action a key that is free', () => {
  const usual = { ...USUAL, mark: ['KeyQ'] };
  const stored = (scores: string) => ({ jump: ['KeyJ', 'ArrowUp'], scores: [scores] });
  expect(withNewActions(usual, stored('Tab'))).toEqual({ ...stored('Tab'), mark: ['KeyQ'] });
  expect(withNewActions(usual, stored('KeyQ'))).toEqual({ ...stored('KeyQ'), mark: ['KeyW'] });
});
