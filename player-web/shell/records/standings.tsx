// A game's players, by rating.

import { queueHash } from '../state/route.ts';
import { useShell } from '../state/shell.ts';
import '#web/shell/play/ranking.css';
import { Bot, ChartNoAxesColumnIncreasing, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Leader } from '#common/protocol/api.ts';
import { pageGames } from '#web/games/index.ts';
import { language } from '#web/text/catalogue.ts';
import { text as shellText } from '#web/text/shell.ts';
import { shownName } from '../parts/shown-name.ts';
import { PagedList } from './paged-list.tsx';
import { RecordsPage } from './records-page.tsx';
import { text } from './text.ts';

const FIGURES = ['rating', 'matches', 'wins'] as const;

function LeaderTable({ leaders }: { readonly leaders: readonly Leader[] }): JSX.Element {
  const own = useShell().client.account.person.value;
  const { standings, bot } = text();
  return (
    <table class="ranking">
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">{shellText().result.place}</span>
          </th>
          <th scope="col">{shellText().result.player}</th>
          {FIGURES.map((figure) => (
            <th key={figure} scope="col">
              {standings[figure]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {leaders.map((leader, index) => (
          <tr
            key={index}
            data-own={leader.person !== null && leader.person === own}
            data-winner={leader.place === 1}
          >
            <td>{leader.place}</td>
            <th scope="row">
              <div>
                <bdi class="clipped">{shownName(leader)}</bdi>
                {(leader.bot || leader.program) && (
                  <span class="tag">
                    <Bot /> {bot}
                  </span>
                )}
              </div>
            </th>
            {FIGURES.map((figure) => (
              <td key={figure}>{leader[figure].toLocaleString(language.value)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings({
  gameId = pageGames[0]?.id,
}: {
  readonly gameId: string | undefined;
}): JSX.Element {
  const { empty, note } = text().standings;
  return (
    <RecordsPage section="standings" gameId={gameId}>
      <PagedList<Leader>
        key={gameId}
        path={`standings/${gameId}`}
        after={({ length }) => ({ offset: `${length}` })}
        icon={Trophy}
        empty={empty}
      >
        {(leaders) => <LeaderTable leaders={leaders} />}
      </PagedList>
      <p class="hint">{note}</p>
      <p>
        <a class="button" href={queueHash(gameId ?? '', { ladder: true })}>
          <ChartNoAxesColumnIncreasing /> {shellText().queue.ladder.join}
        </a>
      </p>
    </RecordsPage>
  );
}
