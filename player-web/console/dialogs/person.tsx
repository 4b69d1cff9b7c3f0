// What can be done about one person: rename, mute, remove, list, give a code, merge or erase.

import {
  Eraser,
  GraduationCap,
  IdCard,
  Merge,
  MessageSquare,
  MessageSquareOff,
  Undo2,
  UserX,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { HostAction, KnownPerson } from '#common/protocol/console.ts';
import { useAttempt } from '#web/shell/parts/attempt.ts';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { MergeDialog } from '../class/merge-dialog.tsx';
import { NewCodeDialog } from '../class/new-code-dialog.tsx';
import { Tool } from '../parts/tool.tsx';
import { useConsole } from '../state/context.ts';
import { lastSeen, whereabouts } from '../state/places.ts';
import { problemText, text } from '../text.ts';

interface PersonDialogProps {
  /** As they were when it opened. */
  readonly opened: KnownPerson;
  onClose(): void;
}

export function PersonDialog({ opened, onClose }: PersonDialogProps): JSX.Element {
  const { line, overview, confirm } = useConsole();
  const { busy, problem, attempt } = useAttempt((action: HostAction) => line.act(action), onClose);
  const [step, setStep] = useState<'code' | 'merge'>();
  const [draft, setDraft] = useState(opened.name);
  const field = useId();
  const { person, people, known } = text();
  const current = overview.people.find(({ id }) => id === opened.id);
  const { id, name, muted, renamed, listed, removed } = current ?? opened;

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

  function erase(): void {
    confirm({
      title: person.eraseTitle,
      text: person.eraseText(<bdi>{name}</bdi>),
      verb: person.erase,
      action: { type: 'erase', person: id },
      done: onClose,
    });
  }

  if (step === 'merge') return <MergeDialog person={current ?? opened} onClose={onClose} />;
  if (step === 'code') return <NewCodeDialog person={current ?? opened} onClose={onClose} />;
  return (
    <Dialog title={person.title} onClose={onClose}>
      <form class="dialog-form" onSubmit={rename}>
        <p>
          <bdi>{name}</bdi>{' '}
          <span class="hint">
            · {current ? whereabouts(overview, current) : lastSeen({ ...opened, connected: false })}
          </span>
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
      <div class="person-actions">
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
        <Tool
          icon={GraduationCap}
          label={listed ? known.unlist : known.list}
          onClick={() => attempt({ type: 'list', person: id, listed: !listed })}
        />
        <Tool icon={IdCard} label={known.newCode} onClick={() => setStep('code')} />
        <Tool icon={Merge} label={known.merge} onClick={() => setStep('merge')} />
        {removed ? (
          <Tool
            icon={Undo2}
            label={people.readmit}
            onClick={() => attempt({ type: 'readmit', person: id })}
          />
        ) : (
          <Tool icon={UserX} label={person.remove} look="danger" onClick={remove} />
        )}
        <Tool icon={Eraser} label={person.erase} look="danger" onClick={erase} />
      </div>
    </Dialog>
  );
}
