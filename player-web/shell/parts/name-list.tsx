// Players' names in a sentence, joined as the language joins them: "Ana, Bea e Inés".

import type { JSX } from 'preact';
import { language } from '#web/text/catalogue.ts';
import { shownName } from './shown-name.ts';

export function NameList({ people }: { readonly people: readonly { readonly name: string }[] }): JSX.Element {
  const parts = new Intl.ListFormat(language.value).formatToParts(people.map(shownName));
  return <>{parts.map(({ type, value }) => (type === 'element' ? <bdi key={value}>{value}</bdi> : value))}</>;
}
