// The way on from the result of a table that plays one round: back to its cup, or to the ladder.

import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MOVE_ON_MS } from '#common/protocol/limits.ts';
import type { Result } from '#common/protocol/view.ts';
import { text } from '#web/text/shell.ts';
import { cupHash } from '../state/records-route.ts';
import { HOME_HASH } from '../state/route.ts';
import { useShell } from '../state/shell.ts';

/** The table leaves no step in the history, since Back could never return to it. */
export function BackToCup({ cup }: { readonly cup: string }): JSX.Element {
  const [seconds, setSeconds] = useState(MOVE_ON_MS / 1000);
  const leave = (): void => location.replace(cupHash(cup));
  useEffect(() => {
    const timer = setTimeout(() => (seconds > 1 ? setSeconds(seconds - 1) : leave()), 1000);
    return () => clearTimeout(timer);
  }, [seconds]);
  return (
    <button type="button" class="button primary ready-button" onClick={leave}>
      <Trophy />
      {text().cup.back(seconds)}
    </button>
  );
}

/** What the round has brought the player. A knockout has no points. */
export function CupPoints({
  cup,
  result,
}: {
  readonly cup: string;
  readonly result: Result;
}): JSX.Element | null {
  const shell = useShell();
  const view = shell.cup.view.value;
  if (view?.id !== cup || view.format === 'knockout') return null;
  const own = view.standings.find(({ person }) => person === shell.client.account.person.value);
  if (!own || !result.ranking.some(({ person }) => person === own.person)) return null;
  const table = view.rounds.flatMap(({ tables }) => tables).find((one) => one.result?.replay === result.id);
  const gained = table?.points?.[table.entrants.indexOf(own.entrant)];
  // The cup's view follows the result by a moment, and the buttons must not move when it does.
  return (
    <p class="notice" role="status" style={{ visibility: gained === undefined ? 'hidden' : undefined }}>
      <Trophy /> {text().cup.points(gained ?? 0, own.points)}
    </p>
  );
}

export function OnTheLadder(): JSX.Element {
  const { next, leave } = text().queue.ladder;
  return (
    <>
      <p class="notice" role="status">
        {next}
      </p>
      <a class="button" href={HOME_HASH}>
        {leave}
      </a>
    </>
  );
}
