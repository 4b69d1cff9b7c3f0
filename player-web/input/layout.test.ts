import { expect, it } from 'vitest';
import { capOf, type Layout, learn } from './layout.ts';

function wasdAfter(...presses: string[]): string {
  const layout = presses.reduce<Layout>((known, press) => {
    const [code = '', key = ''] = press.split(' ');
    return learn(known, code, key);
  }, {});
  return ['KeyW', 'KeyA', 'KeyS', 'KeyD'].map((code) => capOf(layout, code)).join('');
}

it.each([
  ['QWERTY', ['KeyA a', 'Semicolon ;'], 'WASD'],
  ['AZERTY, from one letter', ['KeyQ a'], 'ZQSD'],
  ['AZERTY, with Caps Lock', ['Semicolon M', 'KeyS S'], 'ZQSD'],
  ['QWERTZ', ['KeyY z', 'Semicolon ö'], 'WASD'],
  ['Dvorak, key by key', ['KeyW ,', 'KeyS o', 'KeyD e'], ',AOE'],
  ['Russian', ['KeyW ц', 'KeyA ф'], 'WASD'],
  ['a dead key', ['KeyW Dead'], 'WASD'],
  ['a change from AZERTY to QWERTY', ['KeyQ a', 'KeyA a'], 'WASD'],
])('names the keys that move on %s', (_name, presses, caps) => {
  expect(wasdAfter(...presses)).toBe(caps);
});
