// Those whom this Sala remembers, looked up again as the search changes, after each action, and as people come and go.

import { useEffect, useState } from 'preact/hooks';
import type { KnownPerson } from '#common/protocol/console.ts';
import { useConsole } from './context.ts';

/** Undefined until the first answer. */
export function useKnownPeople(search: string): readonly KnownPerson[] | undefined {
  const { line, overview } = useConsole();
  const [people, setPeople] = useState<readonly KnownPerson[]>();
  const present = overview.people.map(({ name, connected }) => connected && name).join('\n');
  useEffect(() => {
    let wanted = true;
    void line.people(search).then((answer) => wanted && Array.isArray(answer) && setPeople(answer));
    return () => {
      wanted = false;
    };
  }, [line, search, line.actions.value, present]);
  return people;
}
