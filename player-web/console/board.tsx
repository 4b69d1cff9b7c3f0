// The host's screen itself: who is here, what they are playing, and what they are saying.

import { AskFirst } from '../shell/parts/ask-first.tsx';
import { Cards } from './class/cards.tsx';
import { ClassDialog } from './class/class-dialog.tsx';
import { CupBar } from './cup/bar.tsx';
import { ManageCup } from './cup/manage.tsx';
import { CupSetup } from './cup/setup.tsx';
import { hostCupText } from './cup/text.ts';
import { Warnings } from './parts/warnings.tsx';
import { problemText } from './text.ts';
import './board.css';
import { ClipboardList, GraduationCap, Map as MapIcon, QrCode, Trophy } from 'lucide-preact';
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
  const [open, setOpen] = useState<'cup' | 'cups' | 'class' | 'maps' | 'results' | 'invite'>();
  const [question, confirm] = useState<Question>();
  const [problem, setProblem] = useState<Problem>();
  const desk: ConsoleState = {
    line,
    overview,
    confirm,
    act: async (action) => setProblem(await line.act(action)),
  };
  const { title, summary, roster, maps, records, invite } = text();
  const online = overview.people.filter(({ connected }) => connected);
  const playing = online.filter(({ seatedAt }) => inRound(matchAt(overview, seatedAt)));
  async function answer({ action, done }: Question): Promise<Problem | undefined> {
    const refusal = await line.act(action);
    if (!refusal) done?.();
    return refusal;
  }
  const cupRuns = overview.cup && overview.cup.phase !== 'finished';
  const close = (): void => setOpen(undefined);

  const tools = (
    <nav class="page-links" aria-label={screenText().more}>
      <button type="button" class="button" onClick={() => setOpen(cupRuns ? 'cups' : 'cup')}>
        <Trophy />
        {hostCupText().open}
      </button>
      <button type="button" class="button" onClick={() => setOpen('class')}>
        <GraduationCap />
        {roster.title}
      </button>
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

  if (line.cards.value.length > 0)
    return <Cards cards={line.cards.value} onDone={() => line.holdCards([])} />;
  return (
    <ConsoleContext.Provider value={desk}>
      <Page class="board" title={title} tools={tools}>
        <header class="board-head">
          <h1>{title}</h1>
          <p>{summary(online.length, playing.length)}</p>
          <CupBar onManage={() => setOpen('cups')} />
          <Warnings />
        </header>
        <PeoplePanel />
        <MatchesPanel />
        <GamesPanel />
        <ChatPanel />
      </Page>
      {open === 'cup' && <CupSetup onPast={() => setOpen('cups')} onClose={close} />}
      {open === 'cups' && <ManageCup onNew={() => setOpen('cup')} onClose={close} />}
      {open === 'class' && <ClassDialog onClose={close} />}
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
      {question && (
        <AskFirst
          title={question.title}
          verb={question.verb}
          act={() => answer(question)}
          explain={({ code }) => problemText(code)}
          onClose={() => confirm(undefined)}
        >
          <p>{question.text}</p>
        </AskFirst>
      )}
      <ProblemToast problem={problem} />
    </ConsoleContext.Provider>
  );
}
