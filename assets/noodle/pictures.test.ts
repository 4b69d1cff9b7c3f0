import { expect, test } from 'vitest';
import { PICTURES } from './pictures.ts';

test.each(Object.entries(PICTURES))('%s.svg is what its script draws', async (name, svg) => {
  await expect(svg).toMatchFileSnapshot(`pictures/${name}.svg`);
});
