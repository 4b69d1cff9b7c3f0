// The map editor's entry. It chooses between the welcome, the open map, and a match on that map.

import { DropVeil } from '../shell/parts/file-opening.tsx';
import { text } from './text.ts';
import './frame/frame.css';
import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PublishedMap } from '#common/protocol/api.ts';
import { pageGames } from '#web/games/index.ts';
import { Frame } from './frame/frame.tsx';
import { Hosting } from './frame/hosting.tsx';
import { Prompts } from './frame/prompts.tsx';
import { TestMatch } from './frame/test-match.tsx';
import { Welcome } from './frame/welcome.tsx';
import { EditorState } from './state/editor-state.ts';
import { loadCrafts } from './state/sheet.ts';

interface EditorProps {
  readonly testing: boolean;
}

function Editor({ desk, testing }: EditorProps & { readonly desk: EditorState }): JSX.Element {
  const [hosted, setHosted] = useState<PublishedMap>();
  const sheet = desk.sheet.value;

  function failed(cause: string): void {
    setHosted(undefined);
    desk.ask({ for: 'failure', text: cause });
  }

  if (hosted) return <Hosting map={hosted} onRefused={failed} />;
  if (testing) return <TestMatch sheet={sheet} />;
  return (
    <>
      {sheet ? <Frame key={sheet} desk={desk} sheet={sheet} /> : <Welcome desk={desk} />}
      <Prompts desk={desk} onHost={setHosted} />
      <DropVeil open={(file) => void desk.openFile(file)} label={text().open.drop} />
    </>
  );
}

export async function openEditor(): Promise<ComponentType<EditorProps>> {
  const desk = new EditorState(await loadCrafts(pageGames));
  addEventListener('beforeunload', (event) => {
    if (desk.atRisk) event.preventDefault();
  });
  return ({ testing }) => <Editor desk={desk} testing={testing} />;
}
