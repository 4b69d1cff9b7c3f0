// Every cup, the latest first, and the leagues that they add up to.

import './cup-list.css';
import { Table2, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import trophy from '#assets/shell/trophy.svg';
import type { CupView } from '#common/protocol/cups.ts';
import { cupTitle } from '#web/shell/parts/match-title.ts';
import { NameList } from '#web/shell/parts/name-list.tsx';
import { PagedList } from '#web/shell/records/paged-list.tsx';
import { RecordsPage } from '#web/shell/records/records-page.tsx';
import { cupHash, leagueHash } from '#web/shell/state/records-route.ts';
import { language } from '#web/text/catalogue.ts';
import { useFetched } from './fetched.ts';
import { cupText } from './text.ts';

function CupRow({ cup }: { readonly cup: CupView }): JSX.Element {
  const { formats, list } = cupText();
  const day = new Date(cup.startedAt).toLocaleDateString(language.value, { dateStyle: 'medium' });
  const winners = cup.standings.filter(({ place }) => place === 1 && cup.rounds.length > 0);
  return (
    <li>
      <a href={cupHash(cup.id)}>
        <img src={trophy} alt="" />
        <div>
          <strong class="clipped">
            <bdi>{cupTitle(cup)}</bdi>
          </strong>
          <span class="hint">
            {day} · {formats[cup.format]} · {list.people(cup.standings.length)}
          </span>
        </div>
        <p class="clipped">{cup.phase === 'finished' ? <NameList people={winners} /> : list.running}</p>
      </a>
    </li>
  );
}

export function CupList(): JSX.Element {
  const leagues = useFetched<string[]>('leagues') ?? [];
  const { list } = cupText();
  return (
    <RecordsPage section="cups" gameId={undefined}>
      {leagues.length > 0 && (
        <nav class="records-games" aria-label={list.leagues}>
          {leagues.map((name) => (
            <a key={name} class="button" href={leagueHash(name)}>
              <Table2 /> <bdi>{name}</bdi>
            </a>
          ))}
        </nav>
      )}
      <PagedList<CupView>
        path="cups"
        after={(cups): Record<string, string> => (cups.length > 0 ? { before: cups.at(-1)?.id ?? '' } : {})}
        icon={Trophy}
        empty={list.empty}
      >
        {(cups) => (
          <ul class="cup-list">
            {cups.map((cup) => (
              <CupRow key={cup.id} cup={cup} />
            ))}
          </ul>
        )}
      </PagedList>
    </RecordsPage>
  );
}
