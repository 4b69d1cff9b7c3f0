// The map's size, and the dialog that changes it and tells beforehand what would be cut off.

import './resize.css';
import { Scaling } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog, Panel } from 'sala/page';
import { MAX_SIDE } from '#common/games/raycast/map-drawing.ts';
import { side } from '../draft.ts';
import type { EaselProps } from '../easel/easel.ts';
import { type Anchor, lossOf, resize, shiftOf } from '../grid/resize.ts';
import { text } from '../text.ts';

function AnchorChoice({
  anchor,
  choose,
}: {
  readonly anchor: Anchor;
  choose(anchor: Anchor): void;
}): JSX.Element {
  const words = text().resize;
  return (
    <fieldset class="raycast-anchors">
      <legend class="hint">{words.anchor}</legend>
      {words.anchors.flatMap((labels, row) =>
        labels.map((label, column) => (
          <input
            key={label}
            type="radio"
            name="anchor"
            aria-label={label}
            title={label}
            checked={anchor.down === row / 2 && anchor.across === column / 2}
            onChange={() => choose({ down: row / 2, across: column / 2 })}
          />
        )),
      )}
    </fieldset>
  );
}

function ResizeDialog({ easel, close }: EaselProps & { close(): void }): JSX.Element {
  const words = text().resize;
  const map = easel.document.settled.value;
  const [typed, setTyped] = useState({ width: String(map.width), height: String(map.height) });
  const [anchor, setAnchor] = useState<Anchor>({ across: 0.5, down: 0.5 });
  const [walled, setWalled] = useState(true);
  const resizing = { width: Number(typed.width), height: Number(typed.height), anchor, walled };
  const fits = (name: 'width' | 'height'): boolean => side.safeParse(resizing[name]).success;
  const loss = fits('width') && fits('height') ? lossOf(map, resizing) : undefined;
  const harmless = loss?.walls === 0 && loss.things === 0;

  function submit(event: Event): void {
    event.preventDefault();
    const [{ x, y, angle }, { row, column }] = [easel.pose.peek(), shiftOf(map, resizing)];
    easel.document.apply(() => text().resize.confirm, resize(map, resizing));
    easel.stand({ x: x + column, y: y + row, angle });
    easel.camera.fit();
    close();
  }

  return (
    <Dialog title={words.dialog} onClose={close}>
      <form class="raycast-resize" onSubmit={submit}>
        {(['width', 'height'] as const).map((name) => (
          <label key={name}>
            <span class="hint">{words[name]}</span>
            <input
              class="field"
              type="number"
              min={1}
              max={MAX_SIDE}
              autofocus={name === 'width'}
              aria-invalid={!fits(name)}
              value={typed[name]}
              onInput={({ currentTarget }) => setTyped({ ...typed, [name]: currentTarget.value })}
            />
          </label>
        ))}
        <AnchorChoice anchor={anchor} choose={setAnchor} />
        <label class="raycast-walled">
          <input type="checkbox" checked={walled} onChange={() => setWalled(!walled)} />
          {words.walled}
        </label>
        <p role="status" class={harmless ? undefined : 'problem'}>
          {loss ? (harmless ? words.whole : words.cutOff(loss)) : words.range(MAX_SIDE)}
        </p>
        <div class="dialog-actions">
          <button type="button" class="button" onClick={close}>
            {words.cancel}
          </button>
          <button type="submit" class="button primary" disabled={!loss}>
            {loss && !harmless ? words.confirmLoss : words.confirm}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function SizePanel({ easel }: EaselProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const { resize: words, size } = text();
  const aside = (
    <>
      <strong class="raycast-size">{size(easel.document.settled.value)}</strong>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        <Scaling />
        {words.open}
      </button>
    </>
  );
  return (
    <Panel title={words.title} aside={aside}>
      {open && <ResizeDialog easel={easel} close={() => setOpen(false)} />}
    </Panel>
  );
}
