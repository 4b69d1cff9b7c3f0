// Sets the places at one table of a cup.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CupTableView, CupView } from '#common/protocol/cups.ts';
import { cupText } from '#web/cup/text.ts';
import { EntrantName, tableName } from '#web/cup/wording.tsx';
import { useAttempt } from '#web/shell/parts/attempt.ts';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { ProblemLine } from '../parts/problem.tsx';
import { Select } from '../parts/select.tsx';
import { useConsole } from '../state/context.ts';
import { hostCupText } from './text.ts';

interface CorrectProps {
  readonly cup: CupView;
  readonly table: CupTableView;
  /** Both count from 1. */
  readonly at: { readonly round: number; readonly table: number };
  onClose(): void;
}

export function CorrectDialog({ cup, table, at, onClose }: CorrectProps): JSX.Element {
  const { line } = useConsole();
  const { entrants, result } = table;
  // Second, for someone who had only a bot to play, says that they did not beat it.
  const [places, setPlaces] = useState(
    result?.beatBots === false ? [2] : [...(result?.places ?? entrants.map(() => 1))],
  );
  const { busy, problem, attempt } = useAttempt(
    () => line.act({ type: 'correct', cup: cup.id, ...at, places }),
    onClose,
  );
  const words = hostCupText();
  const { place, absent, round } = cupText();
  const options = Array.from(
    { length: Math.max(2, entrants.length) },
    (_, index) => [index + 1, place(index + 1)] as const,
  );
  return (
    <Dialog title={words.correct} onClose={onClose}>
      <div class="dialog-form">
        <h3 class="caption">
          {round(at.round)} · {tableName(table, at.table - 1)}
        </h3>
        {entrants.map((entrant, index) => (
          <div key={entrant} class="cup-line">
            <EntrantName cup={cup} entrant={entrant} />
            <Select<number | null>
              label={cup.entrants[entrant]?.map(({ name }) => name).join(', ') ?? ''}
              options={[...options, [null, absent]]}
              value={places[index] ?? null}
              onChange={(value) => setPlaces(places.with(index, value))}
            />
          </div>
        ))}
        <p class="hint">{words.correctNote}</p>
        <ProblemLine problem={problem} />
      </div>
      <div class="dialog-actions">
        <button type="button" class="button primary" aria-busy={busy} onClick={() => attempt()}>
          {words.save}
        </button>
      </div>
    </Dialog>
  );
}
