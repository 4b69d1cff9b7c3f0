// What lies over the land: the axes of symmetry, the cities and their marks, and what a click would place.

import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Camera, Finding } from 'sala/page';
import { halo, medallion } from '#assets/conquista/marks.ts';
import { PALETTE } from '#assets/conquista/palette.ts';
import type { Point } from '#common/games/conquista/geometry.ts';
import type { ConquistaMap, MapCity } from '#common/games/conquista/map.ts';
import { NEUTRAL_POPULATION, START_POPULATION } from '#common/games/conquista/tuning.ts';
import { liveryOf } from '../livery.ts';
import { Shapes } from '../seat-mark.tsx';
import { CityArt, ownersOf } from './city-art.tsx';
import type { ConquistaEditorTypes, Drafting } from './drafting.ts';
import { sitesFor } from './edits.ts';
import { imagesOf, middleOf, type Symmetry, withTwins } from './symmetry.ts';

/** The art is drawn for cities a little further apart than a map allows. */
const ART_SCALE = 0.9;
const HALOS = { selected: halo(PALETTE.gold), twin: halo(PALETTE.cream) };

function Standing({
  at,
  children,
}: {
  readonly at: Point;
  readonly children: ComponentChildren;
}): JSX.Element {
  return <g transform={`translate(${at.x} ${at.y}) scale(${ART_SCALE})`}>{children}</g>;
}

function Axes({ map, symmetry }: { readonly map: ConquistaMap; readonly symmetry: Symmetry }): JSX.Element {
  const { x, y } = middleOf(map);
  const [upright, level] = [`M${x} 0V${map.height}`, `M0 ${y}H${map.width}`];
  const spokes = imagesOf(map, symmetry, { x, y: y - Math.min(x, y) }).map(
    (end) => `M${x} ${y}L${end.x} ${end.y}`,
  );
  if (typeof symmetry === 'string') {
    return (
      <path
        class="atlas-axes"
        d={{ none: '', across: upright, down: level, both: upright + level }[symmetry]}
      />
    );
  }
  return (
    <g class="atlas-axes">
      {symmetry > 2 && <path d={spokes.join('')} />}
      <circle cx={x} cy={y} r={symmetry > 2 ? Math.min(x, y) : 16} />
      <path d={`M${x - 28} ${y}h56M${x} ${y - 28}v56`} />
    </g>
  );
}

function Label({ city, owner }: { readonly city: MapCity; readonly owner: number | null }): JSX.Element {
  const population = city.population ?? (city.start ? START_POPULATION : NEUTRAL_POPULATION);
  const disc = useMemo(() => <Shapes drawing={medallion(liveryOf(owner, null))} />, [owner]);
  return (
    <g transform="translate(0 33)">
      {disc}
      <text font-size={Math.min(18, 46 / String(population).length)}>{population}</text>
    </g>
  );
}

function Ghosts({ drafting }: { readonly drafting: Drafting }): JSX.Element | null {
  const [tool, pointer] = [drafting.tool.value, drafting.pointer.value];
  if (typeof tool === 'string' || !pointer || drafting.hovered.value !== undefined) return null;
  const map = drafting.document.map.value;
  if (map !== drafting.document.settled.value) return null;
  return (
    <g opacity={0.65}>
      {sitesFor(map, drafting.symmetry.value, drafting.snap(pointer)).map((site, index) => (
        <Standing key={index} at={site}>
          <CityArt level={tool.level} owner={tool.start ? index : null} />
        </Standing>
      ))}
    </g>
  );
}

interface CitiesProps {
  readonly drafting: Drafting;
  readonly findings: readonly Finding<ConquistaEditorTypes>[];
  readonly pointed: Finding<ConquistaEditorTypes> | null;
}

function Cities({ drafting, findings, pointed }: CitiesProps): JSX.Element {
  const [map, selection] = [drafting.document.map.value, drafting.selection.value];
  const twins = withTwins(map, drafting.symmetry.value, selection);
  const owners = ownersOf(map.cities);
  // The findings are of the last finished step, whose ids a sweep of the eraser would shift.
  const faults = map === drafting.document.settled.value ? findings : [];
  const backToFront = [...map.cities.entries()].sort(([, a], [, b]) => a.y - b.y);
  return (
    <>
      {backToFront.map(([id, city]) => {
        const fault = faults.find(({ place }) => place?.includes(id));
        return (
          <Standing key={id} at={city}>
            {fault && (
              <circle
                class="atlas-fault"
                r={55}
                data-severity={fault.severity}
                data-pointed={pointed?.place?.includes(id)}
              />
            )}
            {twins.has(id) && <Shapes drawing={selection.includes(id) ? HALOS.selected : HALOS.twin} />}
            <CityArt level={city.level} owner={owners[id] ?? null} />
            <Label city={city} owner={owners[id] ?? null} />
          </Standing>
        );
      })}
    </>
  );
}

function Framed({
  camera,
  children,
}: {
  readonly camera: Camera;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { x, y, scale } = camera.framing.value;
  return <g transform={`translate(${x} ${y}) scale(${scale})`}>{children}</g>;
}

export function Overlay({ camera, ...props }: CitiesProps & { readonly camera: Camera }): JSX.Element {
  const { drafting } = props;
  const box = drafting.box.value;
  return (
    <svg class="atlas-overlay" aria-hidden="true">
      <Framed camera={camera}>
        <Axes map={drafting.document.settled.value} symmetry={drafting.symmetry.value} />
        <Cities {...props} />
        <Ghosts drafting={drafting} />
        {box && <rect class="atlas-box" {...box} />}
      </Framed>
    </svg>
  );
}
