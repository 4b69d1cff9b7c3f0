// Everyone who holds a name and where they are, and the way to deal them into tables.

import type { KnownPerson } from '#common/protocol/console.ts';
import './people.css';
import { Ellipsis, MessageSquareOff, Shuffle, Terminal, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PersonRow } from '#common/protocol/console.ts';
import { DealDialog } from '../dialogs/deal.tsx';
import { PersonDialog } from '../dialogs/person.tsx';
import { Tool } from '../parts/tool.tsx';
import { useConsole } from '../state/context.ts';
import { whereabouts } from '../state/places.ts';
import { useSteadyRows } from '../state/steady-rows.ts';
import { text } from '../text.ts';

interface PersonProps {
  readonly person: PersonRow;
  readonly gone: boolean;
  readonly ticked: boolean;
  onTick(): void;
  onManage(): void;
}

function Person({ person, gone, ticked, onTick, onManage }: PersonProps): JSX.Element {
  const { overview } = useConsole();
  const { people } = text();
  return (
    <li class="person" data-gone={gone} data-away={!person.connected} data-seated={person.seatedAt !== null}>
      <label>
        <input type="checkbox" checked={ticked} onChange={onTick} />
        <span class="person-name">
          <bdi class="clipped" title={person.name}>
            {person.name}
          </bdi>
          {person.muted && <MessageSquareOff class="problem" role="img" aria-label={people.muted} />}
          {person.program && <Terminal role="img" aria-label={people.program} />}
        </span>
        <span class="person-place clipped">
          {person.shownAs && `${person.shownAs} · `}
          {gone ? people.left : whereabouts(overview, person)}
        </span>
      </label>
      <Tool
        icon={Ellipsis}
        label={people.manage(person.name)}
        look="quiet"
        resting={gone}
        onClick={onManage}
      />
    </li>
  );
}

function Missing({ onManage }: { onManage(person: KnownPerson): void }): JSX.Element | null {
  const { missing } = useConsole().overview;
  const { rows, holding } = useSteadyRows(missing, ({ id }) => id);
  const { people } = text();
  if (rows.length === 0) return null;
  return (
    <section class="people-missing" aria-label={people.missing} {...holding}>
      <h3 class="caption">
        {people.missing} <span class="count">{missing.length}</span>
      </h3>
      <ul>
        {rows.map(({ id, item, gone }) => (
          <li key={id} data-gone={gone}>
            <button
              type="button"
              class="button small"
              title={people.manage(item.name)}
              onClick={() => onManage(item)}
            >
              <bdi class="clipped">{item.name}</bdi>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Removed(): JSX.Element | null {
  const { overview, act } = useConsole();
  const { rows, holding } = useSteadyRows(overview.removed, ({ id }) => id);
  const { removed, readmit } = text().people;
  if (rows.length === 0) return null;
  return (
    <section class="people-removed" aria-label={removed} {...holding}>
      <h3 class="caption">{removed}</h3>
      <ul>
        {rows.map(({ id, item, gone }) => (
          <li key={id} data-gone={gone}>
            <bdi class="clipped">{item.name}</bdi>
            <Tool
              icon={Undo2}
              label={readmit}
              resting={gone}
              onClick={() => act({ type: 'readmit', person: id })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function PeoplePanel(): JSX.Element {
  const everyone = useConsole().overview.people;
  const { rows, holding } = useSteadyRows(everyone, ({ id }) => id);
  const [ticks, setTicks] = useState<readonly string[]>([]);
  const [dealing, setDealing] = useState<'everyone' | 'ticked'>();
  const [managed, setManaged] = useState<KnownPerson>();
  const { people } = text();

  const connected = everyone.filter((person) => person.connected);
  const ticked = everyone.filter(({ id }) => ticks.includes(id));
  const toggle = (id: string): void =>
    setTicks((before) => (before.includes(id) ? before.filter((other) => other !== id) : [...before, id]));

  return (
    <section class="panel people" aria-label={people.title}>
      <header>
        <label class="people-all" title={people.tickAll}>
          <input
            type="checkbox"
            aria-label={people.tickAll}
            checked={ticked.length > 0}
            indeterminate={ticked.length > 0 && ticked.length < connected.length}
            onChange={() => setTicks(ticked.length > 0 ? [] : connected.map(({ id }) => id))}
          />
        </label>
        <h2 class="caption">
          {people.title} <span class="count">{everyone.length}</span>
        </h2>
        <Tool
          icon={Shuffle}
          label={ticked.length > 0 ? people.dealTicked(ticked.length) : people.dealAll}
          look="primary"
          resting={ticked.length + connected.length === 0}
          onClick={() => setDealing(ticked.length > 0 ? 'ticked' : 'everyone')}
        />
      </header>
      <div class="board-rows" {...holding}>
        <ul class="people-list" aria-label={people.title}>
          {rows.map(({ id, item, gone }) => (
            <Person
              key={id}
              person={item}
              gone={gone}
              ticked={ticks.includes(id)}
              onTick={() => toggle(id)}
              onManage={() => setManaged(item)}
            />
          ))}
        </ul>
        {rows.length === 0 && <p class="board-empty">{people.empty}</p>}
      </div>
      <Missing onManage={setManaged} />
      <Removed />
      {dealing && (
        <DealDialog
          people={dealing === 'ticked' ? ticked : connected}
          onDealt={() => {
            setTicks([]);
            setDealing(undefined);
          }}
          onClose={() => setDealing(undefined)}
        />
      )}
      {managed && <PersonDialog opened={managed} onClose={() => setManaged(undefined)} />}
    </section>
  );
}
