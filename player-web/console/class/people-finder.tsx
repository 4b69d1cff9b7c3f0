// Everyone whom this Sala remembers, here or not, to be searched and picked from.

import type { KnownPerson } from '#common/protocol/console.ts';
import { useKnownPeople } from '../state/known-people.ts';
import { lastSeen } from '../state/places.ts';
import './class.css';
import { GraduationCap } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { text } from '../text.ts';

interface PeopleFinderProps {
  /** The id of someone who is not to be offered. */
  readonly except?: string;
  onPick(person: KnownPerson): void;
}

export function PeopleFinder({ except, onPick }: PeopleFinderProps): JSX.Element {
  const [search, setSearch] = useState('');
  const found = useKnownPeople(search);
  const rows = found?.filter(({ id }) => id !== except) ?? [];
  const { known } = text();
  return (
    <div class="finder">
      <input
        class="field"
        type="search"
        aria-label={known.search}
        placeholder={known.search}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <ul aria-label={known.title}>
        {rows.map((item) => (
          <li key={item.id}>
            <button type="button" onClick={() => onPick(item)}>
              <bdi class="clipped">{item.name}</bdi>
              {item.listed && <GraduationCap role="img" aria-label={known.listed} />}
              <span class="hint" data-online={item.connected}>
                {lastSeen(item)}
              </span>
            </button>
          </li>
        ))}
        {found && rows.length === 0 && <li class="board-empty">{search ? known.noMatch : known.empty}</li>}
      </ul>
    </div>
  );
}
