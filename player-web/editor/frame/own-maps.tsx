// The maps that this browser has published. Taking one down asks first.

import { Trash2, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PublishedMap } from '#common/protocol/api.ts';
import { findGame } from '#web/shell/state/games.ts';
import { text as shellText } from '#web/text/shell.ts';
import { ToolButton } from '../bench/tools.tsx';
import { text } from '../text.ts';

interface Actions {
  onHost(map: PublishedMap): void;
  onTakeDown(map: PublishedMap): void;
}

function OwnMap({ map, onHost, onTakeDown }: Actions & { readonly map: PublishedMap }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const words = text().publish;
  const about = text().dated(findGame(map.game)?.text().title ?? map.game, map.updatedAt);
  return (
    <li class="editor-own">
      <div>
        <bdi class="clipped">{map.name}</bdi>
        <span class="hint">{map.playable ? about : words.unplayable}</span>
      </div>
      {asking ? (
        <>
          <button type="button" class="button small" onClick={() => setAsking(false)}>
            {shellText().cancel}
          </button>
          <button type="button" class="button small problem" onClick={() => onTakeDown(map)}>
            {words.takeDownForGood}
          </button>
        </>
      ) : (
        <>
          <ToolButton
            icon={Users}
            label={words.hostOwn}
            disabled={!map.playable}
            onClick={() => onHost(map)}
          />
          <ToolButton icon={Trash2} label={words.takeDown} onClick={() => setAsking(true)} />
        </>
      )}
    </li>
  );
}

export function OwnMaps({
  maps,
  ...actions
}: Actions & { readonly maps: readonly PublishedMap[] }): JSX.Element | null {
  const { own } = text().publish;
  if (maps.length === 0) return null;
  return (
    <section class="editor-section" aria-label={own}>
      <h3 class="caption">{own}</h3>
      <ul>
        {maps.map((map) => (
          <OwnMap key={`${map.game}/${map.id}`} map={map} {...actions} />
        ))}
      </ul>
    </section>
  );
}
