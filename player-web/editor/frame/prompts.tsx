// The dialog that the desk asks for.

import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import type { PublishedMap } from '#common/protocol/api.ts';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { text as shellText } from '#web/text/shell.ts';
import type { MapExport } from '../contract.ts';
import { download, downloadAs } from '../state/download.ts';
import type { EditorState } from '../state/editor-state.ts';
import type { Sheet } from '../state/sheet.ts';
import { text } from '../text.ts';
import { OpenDialog } from './open-dialog.tsx';
import { Problems } from './problems.tsx';
import { PublishDialog } from './publish-dialog.tsx';
import { GameChoice } from './welcome.tsx';

interface SheetDialogProps {
  readonly sheet: Sheet;
  onClose(): void;
}

function ReplaceDialog({ sheet, proceed, onClose }: SheetDialogProps & { proceed(): void }): JSX.Element {
  const words = text().replace;
  function downloadFirst(): void {
    download(sheet);
    proceed();
  }
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.text(<bdi>{sheet.document.settled.value.name}</bdi>)}</p>
      <div class="dialog-actions">
        <button type="button" class="button" autofocus onClick={onClose}>
          {shellText().cancel}
        </button>
        <button type="button" class="button" onClick={proceed}>
          {words.discard}
        </button>
        <button type="button" class="button primary" onClick={downloadFirst}>
          {words.downloadFirst}
        </button>
      </div>
    </Dialog>
  );
}

function ExportDialog({
  sheet,
  format,
  onClose,
}: SheetDialogProps & { readonly format: MapExport }): JSX.Element {
  const words = text().export;
  const losses = format.losses(sheet.document.settled.value);
  function proceed(): void {
    downloadAs(sheet, format);
    onClose();
  }
  return (
    <Dialog title={format.label} onClose={onClose}>
      <div class="editor-stack">
        <p>{losses.length > 0 ? words.lossy : words.whole}</p>
        <ul class="editor-problems">
          {losses.map((loss) => (
            <li key={loss}>{loss}</li>
          ))}
        </ul>
      </div>
      <div class="dialog-actions">
        <button type="button" class="button" onClick={onClose}>
          {shellText().cancel}
        </button>
        <button type="button" class="button primary" autofocus onClick={proceed}>
          <Download />
          {words.proceed}
        </button>
      </div>
    </Dialog>
  );
}

export function Prompts({
  desk,
  onHost,
}: {
  readonly desk: EditorState;
  onHost(map: PublishedMap): void;
}): JSX.Element | null {
  const [prompt, sheet] = [desk.prompt.value, desk.sheet.value];
  const close = (): void => desk.dismiss();

  switch (prompt?.for) {
    case undefined:
      return null;
    case 'open':
      return <OpenDialog desk={desk} />;
    case 'new':
      return (
        <Dialog key="new" title={text().bar.new} wide onClose={close}>
          <GameChoice desk={desk} />
        </Dialog>
      );
    case 'bad-file':
      return (
        <Dialog key="bad-file" title={text().open.badFile} onClose={close}>
          <div class="editor-stack">
            <p>{text().open.faults(<bdi>{prompt.file}</bdi>)}</p>
            <Problems problems={prompt.problems} craft={prompt.craft} />
          </div>
        </Dialog>
      );
    case 'failure':
      return (
        <Dialog key="failure" title={text().failure} onClose={close}>
          <p class="editor-stack">{prompt.text}</p>
        </Dialog>
      );
    case 'replace':
      return sheet && <ReplaceDialog sheet={sheet} proceed={prompt.proceed} onClose={close} />;
    case 'export':
      return sheet && <ExportDialog sheet={sheet} format={prompt.format} onClose={close} />;
    case 'publish':
      return sheet && <PublishDialog sheet={sheet} onHost={onHost} onClose={close} />;
  }
}
