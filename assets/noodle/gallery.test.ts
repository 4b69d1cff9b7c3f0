import { describe, expect, test } from 'vitest';
import { drawGallery, tileAt } from './gallery.ts';
import { PALETTE } from './palette.ts';
import { PICTURES } from './pictures.ts';

const gallery = drawGallery();

function svgsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(svgsIn) : [];
}

function matches(svg: string, pattern: RegExp): string[] {
  return svg.match(pattern) ?? [];
}

/** What is left once every well-formed element has been taken out, from the innermost. */
function strayMarkup(svg: string): string {
  const rest = svg.replace(/<(\w+)(?: [\w-]+="[^"<>&]*")*(?:\/>|>\s*<\/\1>)/g, '');
  return rest === svg ? rest.trim() : strayMarkup(rest);
}

describe.each(Object.entries({ ...gallery, pictures: PICTURES }))('%s', (_, entry) => {
  const svgs = svgsIn(entry);

  test('is well-formed SVG that defines each paint it uses', () => {
    expect(svgs).not.toHaveLength(0);
    for (const svg of svgs) {
      expect(strayMarkup(svg)).toBe('');
      expect(matches(svg, /NaN|undefined|Infinity| d=""/g)).toEqual([]);
      expect(new Set(matches(svg, /(?<= id=")[^"]+/g))).toEqual(new Set(matches(svg, /(?<=url\(#)[^)]+/g)));
    }
  });

  test('keeps to the palette', () => {
    const allowed: readonly string[] = [...Object.values(PALETTE), 'none'];
    const colours = svgs.flatMap((svg) => matches(svg, /(?<=(fill|stroke|color)=")(?!url)[^"]+/g));
    expect(colours.filter((colour) => !allowed.includes(colour))).toEqual([]);
  });
});

test('no animation of a ninja repeats a frame straight away', () => {
  for (const frames of gallery.ninjas.flatMap(({ moves }) => Object.values(moves))) {
    expect(frames.filter(({ svg }, index) => svg === frames.at(index - 1)?.svg)).toEqual([]);
  }
});

test('the route passes through every district in order, and ends in the last', () => {
  const routeLength = 18_000;
  for (const layer of gallery.layers) {
    const columns = Math.ceil((routeLength * layer.parallax) / layer.width) + 2;
    const route = Array.from({ length: columns }, (_, column) =>
      layer.tiles.indexOf(tileAt(layer, column, routeLength)),
    );
    expect(route).toEqual(route.toSorted());
    expect([...new Set(route)]).toEqual([...layer.tiles.keys()]);
  }
});
