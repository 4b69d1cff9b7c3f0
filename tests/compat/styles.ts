// Finds what a style sheet uses that the oldest browsers lack.

import type { Identifier } from '@mdn/browser-compat-data';
import { type CssNode, generate, parse, walk } from 'css-tree';
import { Gaps, mdn, membersOf } from './support.ts';

const { properties, selectors, types, 'at-rules': atRules } = mdn.css;

/** The units that MDN lists as a family. */
const UNITS = {
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
  container_query_length_units: /^cq/,
};

function named(name: string, within: Identifier): Identifier[] {
  return membersOf(within).flatMap(([key, feature]) => (key === name ? [feature] : named(name, feature)));
}

export function gapsInStyles(css: string): Gaps {
  return gapsIn(parse(css, { parseCustomProperty: true }));
}

function gapsIn(tree: CssNode): Gaps {
  const gaps = new Gaps();
  walk(tree, function (node) {
    const { property } = this.declaration ?? node;
    const prefixes = ['-webkit-', '-moz-'].filter((prefix) =>
      this.block?.children.some((other) => other.property === prefix + property),
    );
    if (node.type === 'Atrule' && node.name === 'supports') {
      const asked = gapsIn(node.prelude);
      for (const [name, browsers] of gapsIn(node.block)) if (!asked.has(name)) gaps.set(name, browsers);
      return walk.skip;
    }
    // Such a name is meant for one engine, and the others pass over it.
    if (/^-(webkit|moz)-/.test(node.property ?? node.name)) return walk.skip;
    if (node.type === 'Declaration') {
      gaps.check(node.property, [properties[node.property]], prefixes);
    } else if (node.type === 'Identifier' && property && !this.function) {
      gaps.check(`${property}: ${node.name}`, [properties[property]?.[node.name]], prefixes);
    } else if (node.type === 'Function') {
      gaps.check(`${node.name}()`, [...named(node.name, types), properties[property]?.[node.name]]);
      if (/^(rgb|hsl|hwb|(ok)?l(ab|ch))\(from /.test(generate(node)))
        gaps.check(`${node.name}(from)`, [types.color[node.name].relative_syntax]);
    } else if (node.type === 'Operator' && node.value === '/' && property === 'content') {
      gaps.check('content: a / b', [properties.content.alt_text]);
    } else if (node.type === 'Dimension') {
      const family = Object.entries(UNITS).find(([, units]) => units.test(node.unit))?.[0];
      gaps.check(`1${node.unit}`, [types.length[family ?? node.unit]]);
    } else if (node.type === 'PseudoClassSelector' || node.type === 'PseudoElementSelector') {
      gaps.check(`:${node.name}`, [selectors[node.name]]);
    } else if (node.type === 'NestingSelector') {
      gaps.check('&', [selectors.nesting]);
    } else if (node.type === 'Atrule') {
      gaps.check(`@${node.name}`, [atRules[node.name]]);
    } else if (node.type === 'Feature' && node.kind === 'media') {
      gaps.check(`@media (${node.name})`, [atRules.media[node.name]]);
    } else if (node.type === 'FeatureRange' && node.kind === 'media') {
      gaps.check('@media (a < b)', [atRules.media.range_syntax]);
    }
    return undefined;
  });
  return gaps;
}
