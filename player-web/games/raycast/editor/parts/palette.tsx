// Every tile, to be chosen for painting or carried onto the map.

import { useMemo } from 'preact/hooks';
import { FLAGS, TEAM_SPAWNS } from '#common/games/raycast/map.ts';
import { planOf } from '#common/games/raycast/map-areas.ts';
import { lacksForFlags } from '#common/games/raycast/map-flags.ts';
import './palette.css';
import type { JSX } from 'preact';
import { carry, Panel } from 'sala/page';
import { DOORS, FURNITURE, ORNAMENTS, type Tile, WALLS } from '#common/games/raycast/map.ts';
import { cellUnder, type Easel, type EaselProps } from '../easel/easel.ts';
import { drop } from '../easel/gestures.ts';
import { ICONS } from '../mosaic/icons.ts';
import { text } from '../text.ts';

const SHELVES = [
  ['building', [...WALLS, 'floor', ...DOORS, 'spawn']],
  ['supplies', ['machine_gun', 'chain_gun', 'rocket_launcher', 'bullets', 'food', 'medkit', 'blood', 'key']],
  ['treasure', ['cross', 'cup', 'chest', 'crown']],
  ['decorations', [...FURNITURE, ...ORNAMENTS]],
  ['teams', [...FLAGS, ...TEAM_SPAWNS]],
] as const;

/** A tile that is chosen by mouse takes no focus, which leaves the arrow keys to the map's cursor. */
function dropFocus(press: MouseEvent): void {
  press.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

function Swatch({ easel, tile }: { readonly easel: Easel; readonly tile: Tile }): JSX.Element {
  const { name, use } = text().tiles[tile];

  function take(press: PointerEvent): void {
    if (press.button === 0) easel.choose(tile);
    carry(press, easel.camera, {
      over: (point) => easel.pointAt(point && cellUnder(point)),
      drop: (point) => drop(easel, cellUnder(point), tile),
    });
  }

  return (
    <label class="raycast-swatch" title={use}>
      <input
        type="radio"
        name="raycast-tile"
        checked={easel.tile.value === tile}
        onChange={() => easel.choose(tile)}
        onPointerDown={take}
        onMouseDown={dropFocus}
        onDblClick={() => easel.use('brush')}
      />
      <img src={ICONS[tile]} alt="" />
      {name}
    </label>
  );
}

/** On a map with a flag, the checks say what else it lacks. */
function FlagVerdict({ easel }: EaselProps): JSX.Element {
  const map = easel.document.settled.value;
  const ready = useMemo(() => lacksForFlags(planOf(map)).length === 0, [map]);
  return (
    <p class="hint" role="status">
      {text().flagMode[ready ? 'ready' : 'lacking']}
    </p>
  );
}

export function Palette({ easel }: EaselProps): JSX.Element {
  return (
    <>
      {SHELVES.map(([shelf, tiles]) => (
        <Panel key={shelf} title={text().shelves[shelf]}>
          <div class="raycast-shelf">
            {tiles.map((tile) => (
              <Swatch key={tile} easel={easel} tile={tile} />
            ))}
          </div>
          {shelf === 'teams' && <FlagVerdict easel={easel} />}
        </Panel>
      ))}
    </>
  );
}
