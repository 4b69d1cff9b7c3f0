// Finds what scripts use that the oldest browsers lack. Built code has no types, so a member is known by its name.

import type { Identifier } from '@mdn/browser-compat-data';
import { transformSync } from 'esbuild';
import { parseSync, Visitor } from 'vite';
import { BROWSER_TARGETS } from '#common/browsers.ts';
import { Gaps, mdn, membersOf } from './support.ts';

const { builtins, regular_expressions: patterns } = mdn.javascript;
const GLOBALS = new Map([...membersOf(mdn.api.Window), ...membersOf(mdn.api), ...membersOf(builtins)]);
const INSTANCES = { document: 'Document', navigator: 'Navigator', crypto: 'Crypto' };
const MEMBERS = new Map<string, Identifier[]>();
for (const [, owner] of [mdn.api, builtins, builtins.Intl].flatMap(membersOf)) {
  for (const [key, member] of membersOf(owner)) {
    const name = key.replace('_static', '');
    MEMBERS.set(name, [...(MEMBERS.get(name) ?? []), member]);
  }
}

/** A bundler turns a pattern that is too new into a call of `RegExp`, which throws just the same. */
const PATTERNS = { lookbehind_assertion: /\(\?<[=!]/, modifier: /\(\?[ims-]+:/ };

function hasNewSyntax(code: string): boolean {
  // esbuild counts `\p{L}` as missing until a browser knows the latest Unicode.
  const supported = { 'regexp-unicode-property-escapes': true };
  const [lowered, kept] = [BROWSER_TARGETS, 'esnext'].map(
    (target) => transformSync(code, { target, supported }).code,
  );
  return lowered !== kept;
}

export function gapsInScripts(files: Readonly<Record<string, string>>): Gaps {
  const gaps = new Gaps();
  const [used, defined] = [new Set<string>(), new Set<string>()];
  const checkGlobal = ({ name }): void => gaps.check(name, [GLOBALS.get(name)]);
  const checkPattern = (text: string): void => {
    for (const [name, sign] of Object.entries(PATTERNS))
      if (sign.test(text)) gaps.check(name, [patterns[name]]);
  };
  const define = ({ key }): void => void defined.add(key.name);
  const visitor = new Visitor({
    CallExpression: ({ callee }) => checkGlobal(callee),
    NewExpression: ({ callee }) => checkGlobal(callee),
    BinaryExpression: ({ operator, right }) => operator === 'instanceof' && checkGlobal(right),
    Literal: ({ raw }) => checkPattern(raw),
    TemplateElement: ({ value }) => checkPattern(value.raw),
    Property: define,
    PropertyDefinition: define,
    MethodDefinition: define,
    AssignmentExpression: ({ left }) =>
      left.object?.type === 'ThisExpression' && defined.add(left.property.name),
    MemberExpression({ object, property, computed }) {
      if (computed || property.type !== 'Identifier') return;
      if (['window', 'self', 'globalThis'].includes(object.name)) return checkGlobal(property);
      const owner = GLOBALS.get(INSTANCES[object.name] ?? object.name);
      const member = owner?.[`${property.name}_static`] ?? owner?.[property.name];
      if (member) gaps.check(`${object.name}.${property.name}`, [member]);
      else used.add(property.name);
    },
  });
  for (const [name, code] of Object.entries(files)) {
    if (hasNewSyntax(code)) gaps.set(`syntax of ${name}`, 'esbuild would rewrite it');
    visitor.visit(parseSync(name, code).program);
  }
  // A name that the scripts give to something of their own is taken to mean that.
  for (const name of used) {
    if (defined.has(name)) continue;
    const meanings = MEMBERS.get(name) ?? [];
    // One that is on its way out is missing from new browsers, not from old ones.
    if (!meanings.every((member) => member.__compat?.status?.deprecated)) gaps.check(`.${name}`, meanings);
  }
  return gaps;
}
