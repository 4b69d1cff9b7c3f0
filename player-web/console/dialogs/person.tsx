// What can be done about one player: rename, mute or remove.

import { MessageSquare, MessageSquareOff, Undo2, UserX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { PersonRow } from '#common/protocol/console.ts';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { Tool } from '../parts/tool.tsx';
import { useConsole } from '../state/context.ts';
import { whereabouts } from '../state/places.ts';
import { problemText, text } from '../text.ts';
import { useAttempt } from './attempt.ts';

interface PersonDialogProps {
  /** As they were when it opened. */
  readonly opened: PersonRow;
  onClose(): void;
}

export function PersonDialog({ opened, onClose }: PersonDialogProps): JSX.Element {
  const { overview, confirm } = useConsole();
  const { busy, problem, attempt } = useAttempt(onClose);
  const [draft, setDraft] = useState(opened.name);
  const field = useId();
  const { person, people } = text();
  const current = overview.people.find(({ id }) => id === opened.id);
  const { id, name, muted, renamed } = current ?? opened;

  function rename(event: Event): void {
    event.preventDefault();
    void attempt({ type: 'rename', person: id, name: draft });
  }

  function remove(): void {
    confirm({
      title: person.removeTitle,
      text: person.removeText(<bdi>{name}</bdi>),
      verb: person.remove,
      action: { type: 'remove', person: id },
      done: onClose,
    });
  }

  return (
    <Dialog title={person.title} onClose={onClose}>
      <form class="board-form" onSubmit={rename}>
        <p>
          <bdi>{name}</bdi>{' '}
          <span class="hint">· {current ? whereabouts(overview, current) : people.left}</span>
        </p>
        <label class="caption" for={field}>
          {person.name}
        </label>
        <div class="board-form-row">
          <input
            id={field}
            class="field"
            dir="auto"
            autocomplete="off"
            autofocus
            value={draft}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <button type="submit" class="button primary" aria-busy={busy}>
            {person.rename}
          </button>
        </div>
        {problem ? (
          <p class="problem" role="alert">
            {problem.code === 'bad_message' ? person.badName : problemText(problem.code)}
          </p>
        ) : (
          <p class="hint">{person.renameNote}</p>
        )}
      </form>
      <div class="dialog-actions">
        {renamed && (
          <Tool
            icon={Undo2}
            label={person.release}
            onClick={() => attempt({ type: 'rename', person: id, name: null })}
          />
        )}
        <Tool
          icon={muted ? MessageSquare : MessageSquareOff}
          label={muted ? person.unmute : person.mute}
          onClick={() => attempt({ type: 'mute', person: id, muted: !muted })}
        />
        <Tool icon={UserX} label={person.remove} look="danger" onClick={remove} />
      </div>
    </Dialog>
  );
}
