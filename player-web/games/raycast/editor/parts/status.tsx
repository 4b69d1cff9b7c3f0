// The line under the map: how to use the tool in hand, and where the cursor is.

import type { JSX } from 'preact';
import { tileAt } from '#common/games/raycast/map.ts';
import type { EaselProps } from '../easel/easel.ts';
import { text } from '../text.ts';

export function Status({ easel }: EaselProps): JSX.Element {
  const { tools, tiles, keyboardHint, cell, size } = text();
  const [cursor, byKeys] = [easel.cursor.value, easel.byKeys.value];
  const area = easel.span.value ?? easel.selection.area.value;
  const under = cursor && tiles[tileAt(easel.document.map.value, cursor.row, cursor.column)].name;
  const tool = tools[easel.tool.value];
  return (
    <div class="raycast-status">
      <span class="clipped">
        <strong>{tool.name}</strong> {byKeys ? keyboardHint : tool.hint}
      </span>
      <span class="raycast-whereabouts" aria-live={byKeys ? 'polite' : 'off'}>
        {[area && size(area), under, cursor && cell(cursor)].filter(Boolean).join(' · ')}
      </span>
    </div>
  );
}
