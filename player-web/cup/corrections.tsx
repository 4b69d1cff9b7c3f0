// What the host has changed in a cup, oldest first.

import type { JSX } from 'preact';
import type { Correction, CupView, TableResult } from '#common/protocol/cups.ts';
import { shownName } from '#web/shell/parts/shown-name.ts';
import { language } from '#web/text/catalogue.ts';
import { text } from '#web/text/shell.ts';
import { cupText } from './text.ts';

function Words({ cup, correction }: { readonly cup: CupView; readonly correction: Correction }): JSX.Element {
  const { corrections: words, round, place, absent } = cupText();
  if ('person' in correction) {
    const who = cup.standings.find(({ person }) => person === correction.person);
    return (
      <span>
        {words[correction.type]}: <bdi>{who && shownName(who)}</bdi>
      </span>
    );
  }
  const seated = cup.rounds[correction.round - 1]?.tables[correction.table - 1]?.entrants ?? [];
  const nameAt = (at: number): string => cup.entrants[seated[at] ?? -1]?.map(shownName).join(' · ') ?? '';
  // The marks keep a name that runs from right to left out of its neighbours' way.
  const spelt = (places?: TableResult['places']): string =>
    places?.map((one, at) => `\u2068${nameAt(at)}\u2069 ${one === null ? absent : place(one)}`).join(', ') ??
    words.none;
  const where = `${round(correction.round)}, ${text().numberedTable(`${correction.table}`)}`;
  return (
    <span>{words[correction.type](where, spelt(correction.before?.places), spelt(correction.places))}</span>
  );
}

export function Corrections({ cup }: { readonly cup: CupView }): JSX.Element | null {
  const { title } = cupText().corrections;
  if (cup.corrections.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 class="caption">{title}</h3>
      <ol class="hint">
        {cup.corrections.map((correction, at) => (
          <li key={at}>
            {new Date(correction.at).toLocaleTimeString(language.value, { timeStyle: 'short' })} ·{' '}
            <Words cup={cup} correction={correction} />
          </li>
        ))}
      </ol>
    </section>
  );
}
