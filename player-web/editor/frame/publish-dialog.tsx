// Puts the open map on the server, and lists the maps that its author has put there.

import { CircleCheck, CloudUpload, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { foldMapName } from '#common/maps/name.ts';
import type { PublishedMap } from '#common/protocol/api.ts';
import { PasswordForm } from '#web/shell/entry/password-screen.tsx';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { useScreens } from '#web/shell/state/games.ts';
import { password } from '#web/shell/state/password.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { secretIsKept } from '#web/storage/secret.ts';
import { text as shellText } from '#web/text/shell.ts';
import { listOwn, publish, type Setback, takeDown } from '../state/publisher.ts';
import type { Craft, Sheet } from '../state/sheet.ts';
import { text } from '../text.ts';
import { NameField } from './name-field.tsx';
import { OwnMaps } from './own-maps.tsx';
import { Problems } from './problems.tsx';

interface PublishDialogProps {
  readonly sheet: Sheet;
  onHost(map: PublishedMap): void;
  onClose(): void;
}

function Picture({ sheet }: Pick<PublishDialogProps, 'sheet'>): JSX.Element {
  const screens = useScreens(sheet.craft.game);
  // Renaming the map does not paint it again.
  const [map] = useState(sheet.document.settled.peek());
  return (
    <div class="map-frame editor-picture">{screens && <screens.MapPicture map={map} viewer={null} />}</div>
  );
}

function Refused({
  setback: { code, problems },
  craft,
}: {
  readonly setback: Setback;
  readonly craft: Craft;
}): JSX.Element {
  const lines: Readonly<Record<string, string>> = text().publish.refusals;
  return (
    <div class="editor-stack" role="alert">
      <p class="problem">{lines[code] ?? shellText().refused}</p>
      {problems && <Problems problems={problems} craft={craft} />}
    </div>
  );
}

export function PublishDialog({ sheet, onHost, onClose }: PublishDialogProps): JSX.Element {
  const { refreshDirectory } = useShell();
  const [own, setOwn] = useState<readonly PublishedMap[]>([]);
  const [outcome, setOutcome] = useState<{ published?: PublishedMap; setback?: Setback; busy?: true }>({});
  const words = text().publish;
  const { craft, document, playable } = sheet;
  const map = document.settled.value;
  const isOpen = ({ game, name }: PublishedMap): boolean =>
    game === craft.game.id && foldMapName(name) === foldMapName(map.name);
  const replaces = own.some(isOpen);
  const { published, setback, busy } = outcome;

  async function refresh(): Promise<void> {
    const [{ value }] = await Promise.all([listOwn(), refreshDirectory()]);
    if (value) setOwn(value);
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setOutcome({ busy: true });
    const sent = document.settled.peek();
    const answer = await publish(craft.format.write(sent));
    if (answer.value) sheet.markSaved(sent);
    setOutcome({ published: answer.value, setback: answer.setback });
    await refresh();
  }

  async function remove(gone: PublishedMap): Promise<void> {
    const answer = await takeDown(gone);
    // The server's copy may have been the only other one.
    if (answer.value && isOpen(answer.value)) sheet.markSaved(null);
    setOutcome({ setback: answer.setback });
    await refresh();
  }

  function host(chosen: PublishedMap): void {
    onClose();
    onHost(chosen);
  }

  useEffect(() => void refresh(), []);

  return (
    <Dialog title={words.title} onClose={onClose}>
      <form class="editor-stack" onSubmit={submit}>
        {playable.value ? <Picture sheet={sheet} /> : <p class="notice">{text().mendFirst}</p>}
        {published ? (
          <>
            <p class="check" role="status">
              <CircleCheck /> <span>{words.done(<bdi>{published.name}</bdi>)}</span>
            </p>
            <button
              key="host"
              type="button"
              class="button primary large"
              ref={focus}
              onClick={() => host(published)}
            >
              <Users />
              {words.host}
            </button>
          </>
        ) : (
          playable.value && (
            <>
              <NameField sheet={sheet} autofocus />
              <p class="hint">{replaces ? words.replaces : words.explanation}</p>
              {!secretIsKept() && <p class="notice">{words.noSecret}</p>}
              <button key="publish" type="submit" class="button primary large" aria-busy={busy}>
                <CloudUpload />
                {replaces ? words.update : words.publish}
              </button>
            </>
          )
        )}
        {setback && <Refused setback={setback} craft={craft} />}
        <OwnMaps maps={own} onHost={host} onTakeDown={remove} />
      </form>
      {password.trouble.value && <PasswordForm />}
    </Dialog>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}
