// The editor with no map open, and the choice of a game for a new one.

import './welcome.css';
import { FolderOpen, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { Page } from '#web/shell/parts/page.tsx';
import { useShortcuts } from '../bench/shortcuts.ts';
import type { EditorState } from '../state/editor-state.ts';
import { text } from '../text.ts';
import { DraftList } from './open-dialog.tsx';

export function GameChoice({ desk }: { readonly desk: EditorState }): JSX.Element {
  return (
    <div class="editor-games">
      {desk.crafts.map((craft) => (
        <button key={craft.game.id} type="button" onClick={() => desk.create(craft)}>
          <img src={craft.game.keyArt} alt="" />
          <span>
            <Plus /> {text().welcome.create(craft.game.text().title)}
          </span>
        </button>
      ))}
    </div>
  );
}

export function Welcome({ desk }: { readonly desk: EditorState }): JSX.Element {
  const { title, welcome } = text();
  const open = (): void => desk.ask({ for: 'open' });
  useShortcuts({ 'Ctrl+O': open });
  return (
    <Page class="editor-welcome" title={title}>
      <header>
        <h1>{title}</h1>
        <p>{welcome.pitch}</p>
      </header>
      <GameChoice desk={desk} />
      <p class="editor-welcome-open">
        <button type="button" class="button" onClick={open}>
          <FolderOpen />
          {text().bar.open}
        </button>
        <span class="hint">{text().open.orDrop}</span>
      </p>
      <DraftList desk={desk} />
    </Page>
  );
}
