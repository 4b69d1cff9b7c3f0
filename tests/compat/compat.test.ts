// The built page, its libraries included, against MDN's data on the oldest browsers that Sala names.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';
import { build } from 'vite';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { OLDEST_BROWSERS } from '#common/browsers.ts';
import { GUARDED, IN_PHASER, NAMESAKES, PLAINER_STYLES } from './allowed.ts';
import { gapsInScripts } from './scripts.ts';
import { gapsInStyles } from './styles.ts';
import { mdn } from './support.ts';

const ADVICE = 'Do without these, or give a fallback and list them in tests/compat/allowed.ts';

describe('the built page', () => {
  let files: [name: string, text: string][];
  const matching = (pattern: RegExp): Record<string, string> => {
    const found = files.filter(([name]) => pattern.test(name));
    expect(found.length, `files named ${pattern}`).toBeGreaterThan(0);
    return Object.fromEntries(found);
  };

  beforeAll(async () => {
    vi.stubEnv('NODE_ENV', 'production');
    const configFile = fileURLToPath(new URL('../../vite.config.ts', import.meta.url));
    const { output } = await build({ configFile, logLevel: 'warn', build: { write: false } });
    files = output.map(({ fileName, code, source }) => [fileName, code ?? Buffer.from(source).toString()]);
  });

  test('has no style that they lack', () => {
    const gaps = [...gapsInStyles(Object.values(matching(/\.css$/)).join('\n'))];
    expect(
      gaps.filter(([name]) => !PLAINER_STYLES.some((allowed) => allowed.test(name))),
      ADVICE,
    ).toEqual([]);
  });

  test.each([
    ['Phaser', /^assets\/phaser.*\.js$/, IN_PHASER],
    ['the other scripts', /^assets\/(?!phaser).*\.js$/, [...GUARDED, ...NAMESAKES]],
  ])('has no syntax or API that they lack in %s', (_, pattern, allowed) => {
    expect(
      [...gapsInScripts(matching(pattern))].filter(([name]) => !allowed.includes(name)),
      ADVICE,
    ).toEqual([]);
  });

  test('has a message for older ones that is ES5', () => {
    const [script] = Object.values(matching(/too-old.*\.js$/));
    expect(transformSync(script, { target: 'es5' }).code).toBe(transformSync(script).code);
  });
});

test.each(Object.entries(OLDEST_BROWSERS))(
  'the message shows in just the versions before %s %s',
  (browser, oldest) => {
    const probes = [
      mdn.css.types.color['color-mix'],
      mdn.css.selectors.has,
      mdn.javascript.regular_expressions.lookbehind_assertion,
    ];
    const since = probes.map(({ __compat }) => Number([__compat.support[browser]].flat()[0].version_added));
    expect(Math.max(...since)).toBe(Number(oldest));
  },
);

test.each(Object.entries(OLDEST_BROWSERS))('the players’ manual names %s %s', (browser, oldest) => {
  const manual = readFileSync(new URL('../../docs/playing/README.md', import.meta.url), 'utf8');
  expect(manual).toMatch(new RegExp(`^\\| ${browser}[^|]*\\| ${oldest}\\b`, 'im'));
});

test.each([
  ['a { width: round(2em, 1px) }', 'round()'],
  ['a { --dot: round(2em, 1px) }', 'round()'],
  ['@supports (display: grid) { a { width: round(2em, 1px) } }', 'round()'],
  ['a { color: rgb(from red r g b) }', 'rgb(from)'],
  ['a { field-sizing: content }', 'field-sizing'],
  ['a { grid-template-rows: subgrid }', 'grid-template-rows: subgrid'],
  ['a { backdrop-filter: blur(1px) }', 'backdrop-filter'],
  ['a::after { content: "a" / "" }', 'content: a / b'],
  ['a { width: 1cap }', '1cap'],
  ['a:popover-open { top: 0 }', ':popover-open'],
  ['a { & b { top: 0 } }', '&'],
  ['@starting-style { a { top: 0 } }', '@starting-style'],
  ['@media (scripting: none) { a { top: 0 } }', '@media (scripting)'],
])('the check finds fault with %s', (css, gap) => {
  expect([...gapsInStyles(css).keys()]).toContain(gap);
});

test.each([
  ['Object.groupBy(a, b)', 'Object.groupBy'],
  ['AbortSignal.any(a)', 'AbortSignal.any'],
  ['new Float16Array(1)', 'Float16Array'],
  ['Iterator.from(a)', 'Iterator.from'],
  ['document.startViewTransition(a)', 'document.startViewTransition'],
  ['a.checkVisibility()', '.checkVisibility'],
  ['a.isSubsetOf(b)', '.isSubsetOf'],
  ['RegExp("(?i:a)")', 'modifier'],
  ['a = /[a--b]/v', 'syntax of a.js'],
  ['{ using a = b() }', 'syntax of a.js'],
])('the check finds fault with %s', (code, gap) => {
  expect([...gapsInScripts({ 'a.js': code }).keys()]).toContain(gap);
});
