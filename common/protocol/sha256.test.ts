import { hash } from 'node:crypto';
import { expect, it } from 'vitest';
import { sha256 } from './sha256.ts';

it("agrees with Node's, at every length of padding and in any script", () => {
  const agrees = (text: string): void => {
    expect(sha256(text)).toBe(hash('sha256', text, 'base64url'));
  };
  for (let length = 0; length < 200; length++) agrees('k'.repeat(length));
  agrees('Ñu 合言葉 🦦');
});
