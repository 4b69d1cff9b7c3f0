// Where a map can come from: a file, a draft that another tab left, or the server.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PasswordForm } from '#web/shell/entry/password-screen.tsx';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { OpenButton } from '#web/shell/parts/file-opening.tsx';
import { MapSearch, MapThumbnail, matchingMaps, useFreshMaps } from '#web/shell/setup/map-list.tsx';
import { password } from '#web/shell/state/password.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { text as shellText } from '#web/text/shell.ts';
import type { EditorState } from '../state/editor-state.ts';
import { text } from '../text.ts';

interface DeskProps {
  readonly desk: EditorState;
}

export function DraftList({ desk }: DeskProps): JSX.Element | null {
  const [drafts] = useState(() => desk.drafts.others());
  const taken = desk.drafts.openElsewhere.value;
  const words = text().open;
  if (drafts.length === 0) return null;
  return (
    <section class="editor-section" aria-label={words.drafts}>
      <h3 class="caption">{words.drafts}</h3>
      {drafts.map((draft) => (
        <button
          key={draft.item}
          type="button"
          class="button editor-row"
          disabled={taken.includes(draft.item)}
          onClick={() => desk.resume(draft)}
        >
          <bdi class="clipped">{draft.sheet.document.settled.value.name}</bdi>
          <span class="hint">
            {taken.includes(draft.item)
              ? words.inAnotherTab
              : text().dated(draft.sheet.craft.game.text().title, draft.changedAt)}
          </span>
        </button>
      ))}
    </section>
  );
}

function ServerMaps({ desk }: DeskProps): JSX.Element {
  const { client, directory } = useShell();
  const [query, setQuery] = useState('');
  const maps = directory.value?.maps;
  useFreshMaps();
  if (password.trouble.value) return <PasswordForm />;
  if (!maps || client.link.value !== 'online') return <p class="hint">{text().open.noServer}</p>;
  const found = matchingMaps(maps, query);
  const current = desk.sheet.value?.craft;
  const crafts = desk.crafts.toSorted((a, b) => Number(b === current) - Number(a === current));

  return (
    <>
      <MapSearch query={query} found={found.length} onChange={setQuery} />
      {crafts.map((craft) => {
        const own = found.filter(({ game }) => game === craft.game.id);
        const title = text().open.onServer(craft.game.text().title);
        if (own.length === 0) return null;
        return (
          <section key={craft.game.id} class="editor-section" aria-label={title}>
            <h3 class="caption">{title}</h3>
            <div class="editor-maps">
              {own.map((map) => (
                <button key={map.id} type="button" onClick={() => void desk.openListed(craft, map)}>
                  <MapThumbnail game={craft.game} map={map} />
                  <bdi class="clipped">{map.name}</bdi>
                  <small class="hint">{shellText().setup.upTo(map.seats)}</small>
                </button>
              ))}
            </div>
          </section>
        );
      })}
    </>
  );
}

export function OpenDialog({ desk }: DeskProps): JSX.Element {
  const words = text().open;
  return (
    <Dialog title={words.title} wide onClose={() => desk.dismiss()}>
      <div class="editor-stack">
        <p class="editor-file">
          <OpenButton
            primary
            open={(file) => void desk.openFile(file)}
            label={words.choose}
            accept=".yaml,.yml"
          />
          <span class="hint">{words.orDrop}</span>
        </p>
        <DraftList desk={desk} />
        <ServerMaps desk={desk} />
      </div>
    </Dialog>
  );
}
