// Joins someone to the person that they really are, such as a pupil who typed a name in place of a code.

import type { JSX } from 'preact';
import type { KnownPerson } from '#common/protocol/console.ts';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { useConsole } from '../state/context.ts';
import { text } from '../text.ts';
import { PeopleFinder } from './people-finder.tsx';

export function MergeDialog({
  person,
  onClose,
}: {
  readonly person: KnownPerson;
  onClose(): void;
}): JSX.Element {
  const { confirm } = useConsole();
  const { known } = text();

  function pick(into: KnownPerson): void {
    confirm({
      title: known.mergeTitle,
      text: known.mergeText(<bdi>{person.name}</bdi>, <bdi>{into.name}</bdi>),
      verb: known.mergeVerb,
      action: { type: 'merge', person: person.id, into: into.id },
      done: onClose,
    });
  }

  return (
    <Dialog title={known.mergeVerb} onClose={onClose}>
      <div class="dialog-form">
        <p>{known.mergeWho(<bdi>{person.name}</bdi>)}</p>
        <PeopleFinder except={person.id} onPick={pick} />
      </div>
    </Dialog>
  );
}
