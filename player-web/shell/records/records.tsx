// Chooses among the history, the standings, cups, the profile and a replay. A file may be dropped on any of them.

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CupList } from '#web/cup/cup-list.tsx';
import { CupPage } from '#web/cup/cup-page.tsx';
import { LeaguePage } from '#web/cup/league-page.tsx';
import { ReplayScreen } from '#web/shell/replay/replay-screen.tsx';
import { type RecordsRoute, replayHash } from '#web/shell/state/records-route.ts';
import { DropVeil } from '../parts/file-opening.tsx';
import { History } from './history.tsx';
import { ProfilePage } from './profile.tsx';
import { Standings } from './standings.tsx';
import { text } from './text.ts';

export function Records({ route }: { readonly route: RecordsRoute }): JSX.Element {
  const [file, setFile] = useState<File>();
  const source = route.to === 'replay' ? (route.id ?? file) : undefined;
  const key = useMemo(() => Symbol(), [source]);

  function open(chosen: File): void {
    setFile(chosen);
    location.assign(replayHash());
  }

  return (
    <>
      {route.to === 'history' && <History gameId={route.game} open={open} />}
      {route.to === 'profile' && <ProfilePage />}
      {route.to === 'standings' && <Standings gameId={route.game} />}
      {route.to === 'cups' && <CupList />}
      {route.to === 'cup' && <CupPage id={route.id} />}
      {route.to === 'league' && <LeaguePage name={route.name} />}
      {route.to === 'replay' && <ReplayScreen key={key} source={source} open={open} />}
      <DropVeil open={open} label={text().file.drop} />
    </>
  );
}
