// The results, to read or as a spreadsheet, and a fresh start for the ratings.

import { saveFile } from '#web/storage/save-file.ts';
import './results.css';
import { Check, Download, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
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
  const { records } = text();

  // A plain link could not carry the token.
  async function download(): Promise<void> {
    const file = await line.results(game);
    if (!(file instanceof Blob)) return setOutcome(file);
    saveFile(`${game ?? 'sala'}-results.csv`, file);
    setOutcome(undefined);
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
      <div class="board-form">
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
          {password.trouble.value ? <PasswordForm /> : <Rounds gameId={game} bare />}
        </div>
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
        <button type="button" class="button primary" onClick={download}>
          <Download />
          {records.download}
        </button>
      </div>
    </Dialog>
  );
}
