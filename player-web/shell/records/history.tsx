// The page of past rounds, where a replay's file can be opened too.

import type { JSX } from 'preact';
import { OpenButton, type Opener } from './file-opening.tsx';
import { RecordsPage } from './records-page.tsx';
import { Rounds } from './rounds.tsx';

export function History({ gameId, open }: Opener & { readonly gameId: string | undefined }): JSX.Element {
  return (
    <RecordsPage section="history" gameId={gameId} tools={<OpenButton open={open} />}>
      <Rounds gameId={gameId} />
    </RecordsPage>
  );
}
