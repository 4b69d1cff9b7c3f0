import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { type Dial, dial } from './setting.ts';

const speed = (): Dial => dial('speed', { min: 1, max: 20, usual: 8 });

function storageWith(items: Map<string, string>): void {
  vi.stubGlobal('localStorage', {
    getItem: (name: string) => items.get(name) ?? null,
    setItem: (name: string, value: string) => items.set(name, value),
    removeItem: (name: string) => items.delete(name),
  });
}

beforeEach(() => void vi.stubGlobal('addEventListener', vi.fn()));
afterEach(() => vi.unstubAllGlobals());

it('remembers a choice, and forgets it once it is the usual one again', () => {
  const items = new Map<string, string>();
  storageWith(items);
  speed().value = 12;
  expect(speed().value).toBe(12);
  speed().value = 8;
  expect(items.size).toBe(0);
});

it.each(['', '{', '"12"', '21', '2.5', '[12]'])('takes the usual value in place of a stored %j', (junk) => {
  storageWith(new Map([['sala.speed', junk]]));
  expect(speed().value).toBe(8);
});

it('keeps a choice for the life of the page when storage is blocked', () => {
  const blocked = (): never => {
    throw new DOMException('Access is denied.', 'SecurityError');
  };
  vi.stubGlobal('localStorage', { getItem: blocked, setItem: blocked });
  const level = speed();
  level.value = 3;
  expect(level.value).toBe(3);
});
