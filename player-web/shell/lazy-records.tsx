// The way into the history, the standings and replays, which are fetched only when someone goes there.

import { Film, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLazy } from '#web/shell/parts/lazy.ts';
import { historyHash, type RecordsRoute, standingsHash } from '#web/shell/state/records-route.ts';
import { Pending } from '#web/shell/status/status-screen.tsx';
import { text } from '#web/text/shell.ts';

export function RecordsLinks(): JSX.Element {
  const { history, standings } = text().records;
  return (
    <>
      <a class="button" href={historyHash()}>
        <Film />
        {history}
      </a>
      <a class="button" href={standingsHash()}>
        <Trophy />
        {standings}
      </a>
    </>
  );
}

export function LazyRecords({ route }: { readonly route: RecordsRoute }): JSX.Element {
  const loaded = useLazy(() => import('./records/records.tsx'));
  return loaded ? <loaded.Records route={route} /> : <Pending what="fetching" />;
}
