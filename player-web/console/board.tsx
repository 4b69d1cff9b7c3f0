// The host's screen itself: who is here, what they are playing, and what they are saying.

import './board.css';
import { ClipboardList, Map as MapIcon, QrCode } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Overview } from '#common/protocol/console.ts';
import { PasswordForm } from '#web/shell/entry/password-screen.tsx';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { Invite } from '#web/shell/parts/invite.tsx';
import { Page } from '#web/shell/parts/page.tsx';
import { screenText } from '#web/shell/parts/screen-text.ts';
import { TvLink } from '#web/shell/parts/tv-link.tsx';
import { password } from '#web/shell/state/password.ts';
import { Confirmation } from './dialogs/confirmation.tsx';
import { MapsDialog } from './dialogs/maps.tsx';
import { ResultsDialog } from './dialogs/results.tsx';
import { ChatPanel } from './panels/chat.tsx';
import { GamesPanel } from './panels/games.tsx';
import { MatchesPanel } from './panels/matches.tsx';
import { PeoplePanel } from './panels/people.tsx';
import { ProblemToast } from './parts/problem.tsx';
import { ConsoleContext, type ConsoleState, type Question } from './state/context.ts';
import type { HostLine, Problem } from './state/host-line.ts';
import { inRound, matchAt } from './state/places.ts';
import { text } from './text.ts';

interface BoardProps {
  readonly line: HostLine;
  readonly overview: Overview;
}

export function Board({ line, overview }: BoardProps): JSX.Element {
  const [open, setOpen] = useState<'maps' | 'results' | 'invite'>();
  const [question, confirm] = useState<Question>();
  const [problem, setProblem] = useState<Problem>();
  const desk: ConsoleState = {
    line,
    overview,
    confirm,
    act: async (action) => setProblem(await line.act(action)),
  };
  const { title, summary, maps, records, invite } = text();
  const online = overview.people.filter(({ connected }) => connected);
  const playing = online.filter(({ seatedAt }) => inRound(matchAt(overview, seatedAt)));
  const close = (): void => setOpen(undefined);

  const tools = (
    <nav class="page-links" aria-label={screenText().more}>
      <button type="button" class="button" onClick={() => setOpen('maps')}>
        <MapIcon />
        {maps.title}
      </button>
      <button type="button" class="button" onClick={() => setOpen('results')}>
        <ClipboardList />
        {records.title}
      </button>
      <button type="button" class="button" onClick={() => setOpen('invite')}>
        <QrCode />
        {invite.show}
      </button>
      <TvLink />
    </nav>
  );

  return (
    <ConsoleContext.Provider value={desk}>
      <Page class="board" title={title} tools={tools}>
        <header class="board-head">
          <h1>{title}</h1>
          <p>{summary(online.length, playing.length)}</p>
        </header>
        <PeoplePanel />
        <MatchesPanel />
        <GamesPanel />
        <ChatPanel />
      </Page>
      {open === 'maps' && <MapsDialog onClose={close} />}
      {open === 'results' && <ResultsDialog onClose={close} />}
      {open === 'invite' && (
        <Dialog title={invite.title} wide onClose={close}>
          <div class="board-invite">
            {password.trouble.value && (
              <>
                <p>{invite.needsPassword}</p>
                <PasswordForm />
              </>
            )}
            <Invite />
          </div>
        </Dialog>
      )}
      {question && <Confirmation question={question} onClose={() => confirm(undefined)} />}
      <ProblemToast problem={problem} />
    </ConsoleContext.Provider>
  );
}
