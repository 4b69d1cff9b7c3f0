// Where a Conquista map is drawn.

import './workspace.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Camera, useShortcuts, Viewport, Workbench, type WorkspaceProps } from 'sala/page';
import { MAX_CITIES } from '#common/games/conquista/map.ts';
import { type ConquistaEditorTypes, Drafting, GRID } from './drafting.ts';
import { Land } from './land.tsx';
import { Overlay } from './overlay.tsx';
import { Palette, SymmetryTools, Tools, TwinsOffer } from './palette.tsx';
import { FairnessPanel, SelectionPanel, SizePanel } from './panels.tsx';
import { imagesOf } from './symmetry.ts';
import { text } from './text.ts';

/** CSS pixels to a map unit: the most, and the least at which a finding is shown. */
const SCALE = { most: 2.5, legible: 0.5 };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] } as const;

interface SurfaceProps extends Pick<WorkspaceProps<ConquistaEditorTypes>, 'findings' | 'pointed'> {
  readonly drafting: Drafting;
  readonly camera: Camera;
}

function useKeys(drafting: Drafting, camera: Camera): void {
  const { document, selection, tool } = drafting;

  function selectNext(step: number): void {
    const { cities } = document.map.value;
    const id = ((selection.value[0] ?? Math.min(0, -step)) + step + cities.length) % cities.length;
    const city = cities[id];
    if (!city) return;
    drafting.select([id]);
    camera.reveal(city);
  }

  /** Where there is no pointer: off the middle, so that the city has twins and can be moved by the arrows. */
  function insert(): void {
    const { width, height } = document.map.value;
    const point = drafting.pointer.value ?? { x: width / 4, y: height / 4 };
    if (typeof tool.value !== 'string') drafting.place(point, tool.value);
  }

  const nudges = Object.entries(ARROWS).flatMap(([key, [x, y]]) => [
    [key, () => drafting.nudge({ x: x * GRID, y: y * GRID })],
    [`Shift+${key}`, () => drafting.nudge({ x, y })],
  ]);
  useShortcuts({
    ...Object.fromEntries(nudges),
    Delete: () => drafting.remove(),
    Backspace: () => drafting.remove(),
    'Ctrl+A': () => drafting.select([...document.map.value.cities.keys()]),
    N: () => selectNext(1),
    'Shift+N': () => selectNext(-1),
    P: insert,
    Escape(): void {
      drafting.select([]);
      tool.value = 'select';
    },
  });
}

function Hint({ drafting }: Pick<SurfaceProps, 'drafting'>): string {
  const { hints } = text();
  const [map, tool] = [drafting.document.settled.value, drafting.tool.value];
  if (typeof tool === 'string') return hints[tool];
  const repeats = imagesOf(map, drafting.symmetry.value, { x: 0, y: 0 }).length;
  return map.cities.length + repeats > MAX_CITIES ? hints.full(MAX_CITIES) : hints.place;
}

function cursorOf({ tool: { value: tool }, hovered }: Drafting): string {
  if (tool === 'pan') return 'grab';
  if (hovered.value !== undefined) return tool === 'erase' ? 'pointer' : 'move';
  return tool === 'select' ? 'default' : 'crosshair';
}

function Surface({ drafting, camera, findings, pointed }: SurfaceProps): JSX.Element {
  const { map, settled } = drafting.document;
  return (
    <Viewport
      camera={camera}
      cursor={cursorOf(drafting)}
      corner={
        settled.value.cities.length === 0 ? (
          <p class="notice">{text().hints.empty}</p>
        ) : (
          <TwinsOffer drafting={drafting} />
        )
      }
      onPress={(at) => drafting.press(at)}
      onHover={(at) => {
        drafting.pointer.value = at;
      }}
    >
      <Land map={settled.value} camera={camera} busy={map.value !== settled.value} />
      <Overlay drafting={drafting} camera={camera} findings={findings} pointed={pointed} />
    </Viewport>
  );
}

export function Workspace({
  document,
  findings,
  pointed,
  checks,
}: WorkspaceProps<ConquistaEditorTypes>): JSX.Element {
  const [drafting] = useState(() => Drafting.of(document));
  const [camera] = useState(() => new Camera(document.settled, SCALE.most));
  useKeys(drafting, camera);

  useEffect(() => {
    const id = pointed?.place?.[0] ?? -1;
    const city = document.map.peek().cities[id];
    if (!city) return;
    drafting.select([id]);
    camera.reveal(city, SCALE.legible);
  }, [pointed]);

  return (
    <Workbench
      palette={
        <>
          <Palette drafting={drafting} camera={camera} />
          <SizePanel drafting={drafting} />
        </>
      }
      tools={
        <>
          <Tools drafting={drafting} />
          <SymmetryTools drafting={drafting} />
        </>
      }
      status={<Hint drafting={drafting} />}
      panels={
        <>
          <SelectionPanel drafting={drafting} />
          <FairnessPanel drafting={drafting} />
        </>
      }
      checks={checks}
    >
      <Surface drafting={drafting} camera={camera} findings={findings} pointed={pointed} />
    </Workbench>
  );
}
