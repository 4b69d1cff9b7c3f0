// The page of past rounds, where a replay's file can be opened too.

import type { JSX } from 'preact';
import { REPLAY_ENDING } from '#common/replay/file.ts';
import { OpenButton, type Opener } from '../parts/file-opening.tsx';
import { RecordsPage } from './records-page.tsx';
import { Rounds } from './rounds.tsx';
import { text } from './text.ts';

export function History({ gameId, open }: Opener & { readonly gameId: string | undefined }): JSX.Element {
  return (
    <RecordsPage
      section="history"
      gameId={gameId}
      tools={<OpenButton open={open} label={text().file.open} accept={REPLAY_ENDING} />}
    >
      <Rounds gameId={gameId} />
    </RecordsPage>
  );
}
