// What a result says beside its ranking: who was not there at the end, and why it is not rated.

import { Scale, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { hasWon, type Result } from '#common/protocol/view.ts';
import { NameList } from '#web/shell/parts/name-list.tsx';
import { text } from '#web/text/shell.ts';
import { shownName } from '../parts/shown-name.ts';

/** Past this many, the marks in the ranking say it alone. */
const MAX_NAMED = 3;

interface NotesProps {
  readonly result: Result;
  readonly viewer: number | null;
}

function Absentees({ result, viewer }: NotesProps): JSX.Element | null {
  const words = text().result;
  const others = result.ranking.filter(({ seat, left, away }) => left || (away && seat !== viewer));
  if (others.length === 0 || others.length > MAX_NAMED) return null;
  const walkover = result.ranking.every(
    (line) => line.left || (line.seat === viewer && hasWon(result, line)),
  );
  return (
    <p class="notice">
      <WifiOff />
      <span>
        {walkover && others.length < result.ranking.length
          ? words.walkover(<NameList people={others} />)
          : others.map(({ name, left }) => [
              words[left ? 'left' : 'away'](<bdi>{shownName({ name })}</bdi>),
              ' ',
            ])}
      </span>
    </p>
  );
}

export function ResultNotes({ result, viewer }: NotesProps): JSX.Element {
  return (
    <>
      <Absentees result={result} viewer={viewer} />
      {result.unrated && (
        <p class="notice">
          <Scale /> {text().result.unrated[result.unrated]}
        </p>
      )}
    </>
  );
}
