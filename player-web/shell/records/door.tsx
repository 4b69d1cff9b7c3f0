// The way into the history, the standings and replays, which are fetched only when someone goes there.

import { Film, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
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

export function RecordsDoor({ route }: { readonly route: RecordsRoute }): JSX.Element {
  const [outcome, setOutcome] = useState<{ loaded?: typeof import('./records.tsx'); error?: unknown }>();
  useEffect(() => {
    import('./records.tsx').then(
      (loaded) => setOutcome({ loaded }),
      (error: unknown) => setOutcome({ error }),
    );
  }, []);
  if (!outcome) return <Pending what="fetching" />;
  if (!outcome.loaded) throw outcome.error;
  return <outcome.loaded.Records route={route} />;
}
