// The results, to read, as a spreadsheet or in a backup, and a fresh start for the ratings.

import { useEffect } from 'preact/hooks';
import { backupName } from '#common/protocol/console.ts';
import { SEPARATORS, type Separator } from '#common/protocol/separator.ts';
import { fetchApi } from '#web/shell/state/directory.ts';
import { chooseSeparator, separator } from '../state/separator.ts';
import './results.css';
import { Check, DatabaseBackup, Download, LoaderCircle, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoundRecord } from '#common/protocol/api.ts';
import { PasswordForm } from '#web/shell/entry/password-screen.tsx';
import { Choice } from '#web/shell/parts/choice.tsx';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { Rounds } from '#web/shell/records/rounds.tsx';
import { password } from '#web/shell/state/password.ts';
import { ProblemLine } from '../parts/problem.tsx';
import { useConsole } from '../state/context.ts';
import type { Problem } from '../state/host-line.ts';
import { gameTitle } from '../state/places.ts';
import { text } from '../text.ts';

export function ResultsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { line, overview, confirm } = useConsole();
  const [game, setGame] = useState<string>();
  const [outcome, setOutcome] = useState<Problem | 'reset'>();
  const [backingUp, setBackingUp] = useState(false);
  const { records } = text();

  const [latest, setLatest] = useState<string>();

  // With each overview, so that a round appears as it ends.
  useEffect(() => {
    fetchApi<RoundRecord[]>('results?all=true&limit=1').then(
      ([round]) => setLatest(round?.id),
      () => undefined,
    );
  }, [overview]);

  async function download(): Promise<void> {
    setOutcome(await line.downloadCsv('results.csv', `${game ?? 'sala'}-results.csv`, game ? { game } : {}));
  }

  async function backUp(): Promise<void> {
    if (backingUp) return;
    setBackingUp(true);
    setOutcome(await line.download('backup', backupName(new Date().toISOString())));
    setBackingUp(false);
  }

  function reset(): void {
    confirm({
      title: records.resetTitle,
      text: records.resetText(game && gameTitle(game)),
      verb: records.reset,
      action: { type: 'reset_ratings', game },
      done: () => setOutcome('reset'),
    });
  }

  return (
    <Dialog title={records.title} wide onClose={onClose}>
      <div class="dialog-form">
        <Choice<string | undefined>
          label={records.game}
          options={[
            { value: undefined, label: records.all },
            ...overview.games.map(({ id }) => ({ value: id, label: gameTitle(id) })),
          ]}
          value={game}
          onChange={setGame}
        />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus */}
        <div class="board-results" tabIndex={0}>
          {password.trouble.value ? <PasswordForm /> : <Rounds key={latest} gameId={game} bare />}
        </div>
        <Choice<Separator>
          label={records.separator}
          options={SEPARATORS.map((value) => ({ value, label: records.separators[value] }))}
          value={separator.value}
          onChange={chooseSeparator}
        />
        {outcome === 'reset' ? (
          <p class="notice" role="status">
            <Check /> {records.wasReset}
          </p>
        ) : (
          <ProblemLine problem={outcome} />
        )}
      </div>
      <div class="dialog-actions">
        <button type="button" class="button danger" onClick={reset}>
          <RotateCcw />
          {records.reset}
        </button>
        <button type="button" class="button" aria-disabled={backingUp} onClick={backUp}>
          {backingUp ? <LoaderCircle class="spinning" /> : <DatabaseBackup />}
          {records.backup}
        </button>
        <button
          type="button"
          class="button"
          onClick={async () => setOutcome(await line.downloadCsv('people.csv', 'sala-people.csv'))}
        >
          <Download />
          {records.downloadPeople}
        </button>
        <button type="button" class="button primary" onClick={download}>
          <Download />
          {records.download}
        </button>
      </div>
    </Dialog>
  );
}
