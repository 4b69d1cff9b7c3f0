import { expect, test } from 'vitest';
import { drawPictures } from './pictures.ts';

test.each(Object.entries(drawPictures()))('%s.svg is what its script draws', async (name, svg) => {
  await expect(svg).toMatchFileSnapshot(`pictures/${name}.svg`);
});
