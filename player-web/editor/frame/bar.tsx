// What can be done with any map: name it, undo, open, download, test and publish.

import { CloudUpload, Download, FileOutput, FilePlus, FolderOpen, Play, Redo2, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import icon from '#assets/shell/icon.svg';
import { LanguageSwitch } from '#web/shell/parts/language-switch.tsx';
import { HOME_HASH, MAP_TEST_HASH } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { text as shellText } from '#web/text/shell.ts';
import { useShortcuts } from '../bench/shortcuts.ts';
import { ToolButton, ToolGroup } from '../bench/tools.tsx';
import { download } from '../state/download.ts';
import type { EditorState } from '../state/editor-state.ts';
import type { Sheet } from '../state/sheet.ts';
import { text } from '../text.ts';
import { NameField } from './name-field.tsx';

interface BarProps {
  readonly desk: EditorState;
  readonly sheet: Sheet;
}

function History({ sheet: { document } }: Pick<BarProps, 'sheet'>): JSX.Element {
  const words = text().bar;
  const [undoable, redoable] = [document.undoable.value, document.redoable.value];
  const undo = (): void => document.undo();
  const redo = (): void => document.redo();
  useShortcuts({ 'Ctrl+Z': undo, 'Ctrl+Y': redo, 'Ctrl+Shift+Z': redo });
  return (
    <ToolGroup label={words.history}>
      <ToolButton
        icon={Undo2}
        label={words.undo(undoable)}
        shortcut="Ctrl+Z"
        disabled={!undoable}
        onClick={undo}
      />
      <ToolButton
        icon={Redo2}
        label={words.redo(redoable)}
        shortcut="Ctrl+Y"
        disabled={!redoable}
        onClick={redo}
      />
    </ToolGroup>
  );
}

function Files({ desk, sheet }: BarProps): JSX.Element {
  const words = text().bar;
  const open = (): void => desk.ask({ for: 'open' });
  function save(): void {
    // A number that is still being typed counts once its field is left.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    download(sheet);
  }
  useShortcuts({ 'Ctrl+O': open, 'Ctrl+S': save }, ['Ctrl+O', 'Ctrl+S']);
  return (
    <ToolGroup label={words.files}>
      <ToolButton icon={FilePlus} label={words.new} onClick={() => desk.ask({ for: 'new' })} />
      <ToolButton icon={FolderOpen} label={words.open} shortcut="Ctrl+O" onClick={open} />
      <ToolButton icon={Download} label={words.download} shortcut="Ctrl+S" onClick={save} />
      {sheet.craft.editor.exports?.().map((format) => (
        <ToolButton
          key={format.suffix}
          icon={FileOutput}
          label={format.label}
          onClick={() => desk.ask({ for: 'export', format })}
        />
      ))}
    </ToolGroup>
  );
}

export function Bar({ desk, sheet }: BarProps): JSX.Element {
  const words = text().bar;
  const off = useShell().directory.value?.server.publish === false;
  const playable = sheet.playable.value;
  const test = (): void => {
    if (sheet.playable.value) location.assign(MAP_TEST_HASH);
  };
  useShortcuts({ 'Ctrl+Enter': test });

  return (
    <header class="editor-bar">
      <a class="editor-home" href={HOME_HASH} title={shellText().allGames}>
        <img src={icon} alt={shellText().allGames} />
      </a>
      <h1>
        <small class="caption">{sheet.craft.game.text().title}</small> {text().title}
      </h1>
      <Files desk={desk} sheet={sheet} />
      <History sheet={sheet} />
      <NameField sheet={sheet} />
      <span class="editor-state hint">{sheet.unsaved.value && desk.stored.value && words.unsaved}</span>
      <span title={playable ? text().withShortcut(words.testHint, 'Ctrl+Enter') : text().mendFirst}>
        <button
          type="button"
          class={off ? 'button small primary' : 'button small'}
          disabled={!playable}
          onClick={test}
        >
          <Play fill="currentColor" />
          {words.test}
        </button>
      </span>
      {off ? (
        <span class="hint">{text().publish.refusals.publishing_off}</span>
      ) : (
        <button type="button" class="button small primary" onClick={() => desk.ask({ for: 'publish' })}>
          <CloudUpload />
          {words.publish}
        </button>
      )}
      <LanguageSwitch />
    </header>
  );
}
