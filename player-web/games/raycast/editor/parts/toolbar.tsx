// The row of tools over the map.

import {
  Brush,
  ClipboardPaste,
  Copy,
  Eraser,
  FlipHorizontal,
  FlipVertical,
  Grid3x3,
  type LucideIcon,
  Move,
  PaintBucket,
  Pipette,
  Scissors,
  Square,
  Trash2,
  TrianglesCenterlineDashedHorizontal,
  TrianglesCenterlineDashedVertical,
  Video,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { ToolButton, ToolGroup } from 'sala/page';
import { type EaselProps, TOOLS, type Tool } from '../easel/easel.ts';
import { AXES, MIRROR_KEYS, pasteAtCursor, TOOL_KEYS } from '../easel/keys.ts';
import { text } from '../text.ts';

const TOOL_ICONS: Readonly<Record<Tool, LucideIcon>> = {
  brush: Brush,
  room: Square,
  block: Grid3x3,
  fill: PaintBucket,
  erase: Eraser,
  pick: Pipette,
  move: Move,
  camera: Video,
};
const MIRROR_ICONS = { across: FlipHorizontal, down: FlipVertical } as const;
const FLIP_ICONS = {
  across: TrianglesCenterlineDashedVertical,
  down: TrianglesCenterlineDashedHorizontal,
} as const;

export function Toolbar({ easel }: EaselProps): JSX.Element {
  const { selection } = easel;
  const { groups, tools, mirror, flip, copy, cut, paste, remove } = text();
  const none = !selection.exists.value;
  return (
    <>
      <ToolGroup label={groups.tools}>
        {TOOLS.map((tool) => (
          <ToolButton
            key={tool}
            icon={TOOL_ICONS[tool]}
            label={tools[tool].name}
            shortcut={TOOL_KEYS[tool]}
            pressed={easel.tool.value === tool}
            onClick={() => easel.use(tool)}
          />
        ))}
      </ToolGroup>
      <ToolGroup label={groups.mirrors}>
        {AXES.map((axis) => (
          <ToolButton
            key={axis}
            icon={MIRROR_ICONS[axis]}
            label={mirror[axis]}
            shortcut={MIRROR_KEYS[axis]}
            pressed={easel.symmetry.value[axis]}
            onClick={() => easel.toggleMirror(axis)}
          />
        ))}
      </ToolGroup>
      <ToolGroup label={groups.selection}>
        {AXES.map((axis) => (
          <ToolButton
            key={axis}
            icon={FLIP_ICONS[axis]}
            label={flip[axis]}
            shortcut={`Shift+${MIRROR_KEYS[axis]}`}
            onClick={() => selection.flip(axis)}
          />
        ))}
        <ToolButton
          icon={Scissors}
          label={cut}
          shortcut="Ctrl+X"
          disabled={none}
          onClick={() => selection.cut()}
        />
        <ToolButton
          icon={Copy}
          label={copy}
          shortcut="Ctrl+C"
          disabled={none}
          onClick={() => selection.copy()}
        />
        <ToolButton
          icon={ClipboardPaste}
          label={paste}
          shortcut="Ctrl+V"
          disabled={!selection.canPaste.value}
          onClick={() => pasteAtCursor(easel)}
        />
        <ToolButton
          icon={Trash2}
          label={remove}
          shortcut="Del"
          disabled={none}
          onClick={() => selection.remove()}
        />
      </ToolGroup>
    </>
  );
}
