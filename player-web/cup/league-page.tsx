// A league: what each of its cups gave each person, and the sums.

import '#web/shell/play/ranking.css';
import './cup-list.css';
import type { JSX } from 'preact';
import type { League } from '#common/protocol/cups.ts';
import { cupTitle } from '#web/shell/parts/match-title.ts';
import { shownName } from '#web/shell/parts/shown-name.ts';
import { RecordsPage } from '#web/shell/records/records-page.tsx';
import { cupHash } from '#web/shell/state/records-route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { Pending } from '#web/shell/status/status-screen.tsx';
import { language } from '#web/text/catalogue.ts';
import { text } from '#web/text/shell.ts';
import { NotFound } from './cup-page.tsx';
import { useFetched } from './fetched.ts';
import { cupText } from './text.ts';

export function LeaguePage({ name }: { readonly name: string }): JSX.Element {
  const own = useShell().client.account.person.value;
  const league = useFetched<League>(`league?${new URLSearchParams({ name })}`);
  const words = cupText().league;
  if (league === undefined) return <Pending what="fetching" />;
  if (!league) return <NotFound />;
  return (
    <RecordsPage section="cups" gameId={undefined}>
      <h2>
        <bdi>{league.name}</bdi>
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section class="panel league-table" aria-label={words.title} tabIndex={0}>
        {league.cups.length === 0 ? (
          words.empty
        ) : (
          <table class="ranking">
            <thead>
              <tr>
                <th scope="col">
                  <span class="unseen">{text().result.place}</span>
                </th>
                <th scope="col">{text().result.player}</th>
                <th scope="col">{words.total}</th>
                {league.cups.map((cup, at) => (
                  <th key={cup.id} scope="col">
                    <a href={cupHash(cup.id)} title={cupTitle(cup)}>
                      {at + 1}.{' '}
                      {new Date(cup.startedAt).toLocaleDateString(language.value, {
                        day: 'numeric',
                        month: 'short',
                      })}
                    </a>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {league.standings.map((line) => (
                <tr key={line.person} data-own={line.person === own}>
                  <td>{line.place}</td>
                  <th scope="row">
                    <div>
                      <bdi class="clipped">{shownName(line)}</bdi>
                    </div>
                  </th>
                  <td>
                    <strong>{line.points}</strong>
                  </td>
                  {line.cups.map((points, at) => (
                    <td key={at}>{points ?? '–'}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </section>
      <p class="hint">{words.rule}</p>
    </RecordsPage>
  );
}
