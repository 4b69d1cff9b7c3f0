// The open map: the frame's bar, over its game's workspace.

import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useTabTitle } from '#web/shell/parts/page.tsx';
import type { Finding } from '../contract.ts';
import type { EditorState } from '../state/editor-state.ts';
import type { Sheet } from '../state/sheet.ts';
import { text } from '../text.ts';
import { Bar } from './bar.tsx';
import { Checks } from './checks.tsx';

export function Frame({ desk, sheet }: { readonly desk: EditorState; readonly sheet: Sheet }): JSX.Element {
  const { Workspace } = sheet.craft.editor;
  const findings = sheet.findings.value;
  const [clicked, setClicked] = useState<{ readonly finding: Finding }>();
  const chosen = clicked && findings.includes(clicked.finding) ? clicked : undefined;
  const pointed = useMemo(() => (chosen ? { ...chosen.finding } : null), [chosen]);
  useTabTitle(`${sheet.document.settled.value.name} · ${text().title}`);

  return (
    <main class="editor">
      <Bar desk={desk} sheet={sheet} />
      {!desk.stored.value && (
        <p class="notice editor-warning" role="alert">
          <TriangleAlert /> {text().notStored}
        </p>
      )}
      <Workspace
        document={sheet.document}
        findings={findings}
        pointed={pointed}
        checks={
          <Checks
            findings={findings}
            chosen={chosen?.finding}
            onChoose={(finding) => setClicked({ finding })}
          />
        }
      />
    </main>
  );
}
