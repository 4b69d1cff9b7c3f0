// What can be placed: dragged onto the map, or chosen and then clicked there. And the tools over the map.

import './palette.css';
import {
  Ban,
  Eraser,
  FlipHorizontal2,
  FlipVertical2,
  Grid2x2,
  Hand,
  Magnet,
  MousePointer2,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { type Camera, carry, Panel, ToolButton, ToolGroup, useShortcuts } from 'sala/page';
import { LEVELS } from '#common/games/conquista/tuning.ts';
import { CityArt } from './city-art.tsx';
import type { Drafting, Tool } from './drafting.ts';
import { completeTwins, type Traits } from './edits.ts';
import { SYMMETRIES, type Symmetry } from './symmetry.ts';
import { text } from './text.ts';

const BRUSHES: readonly { readonly key: string; readonly traits: Traits }[] = [
  { key: 'S', traits: { level: 1, population: null, start: true } },
  ...LEVELS.map((_, index) => ({
    key: String(index + 1),
    traits: { level: index + 1, population: null, start: false },
  })),
];
const TOOLS = [
  { tool: 'select', icon: MousePointer2, key: 'V' },
  { tool: 'erase', icon: Eraser, key: 'E' },
  { tool: 'pan', icon: Hand, key: 'H' },
] as const;
const MIRRORS = [
  { symmetry: 'none', icon: Ban },
  { symmetry: 'across', icon: FlipVertical2 },
  { symmetry: 'down', icon: FlipHorizontal2 },
  { symmetry: 'both', icon: Grid2x2 },
] as const;
const TURNS = SYMMETRIES.filter((symmetry) => typeof symmetry === 'number').reverse();

function taking(drafting: Drafting, tool: Tool): () => void {
  return () => {
    drafting.tool.value = tool;
  };
}

export function Palette({
  drafting,
  camera,
}: {
  readonly drafting: Drafting;
  readonly camera: Camera;
}): JSX.Element {
  const words = text();
  useShortcuts(Object.fromEntries(BRUSHES.map(({ key, traits }) => [key, taking(drafting, traits)])));

  function pickUp(press: PointerEvent, traits: Traits): void {
    drafting.tool.value = traits;
    carry(press, camera, {
      over(point): void {
        drafting.pointer.value = point;
      },
      drop: (point) => drafting.place(point, traits),
    });
  }

  return (
    <Panel title={words.palette}>
      <div class="atlas-palette">
        {BRUSHES.map(({ key, traits }) => {
          const { production = 0, capacity = 0 } = LEVELS[traits.level - 1] ?? {};
          return (
            <button
              key={key}
              type="button"
              aria-pressed={drafting.tool.value === traits}
              onPointerDown={(press) => pickUp(press, traits)}
              onClick={taking(drafting, traits)}
            >
              <svg viewBox={traits.level > 2 ? '-56 -86 112 112' : '-42 -60 84 84'} aria-hidden="true">
                <CityArt level={traits.level} owner={traits.start ? 0 : null} />
              </svg>
              <strong>{traits.start ? words.start : words.levels[traits.level - 1]}</strong>
              <kbd>{key}</kbd>
              <small>{traits.start ? words.startNote : words.levelNote(production, capacity)}</small>
            </button>
          );
        })}
      </div>
    </Panel>
  );
}

export function Tools({ drafting }: { readonly drafting: Drafting }): JSX.Element {
  const words = text().tools;
  function toggleSnapping(): void {
    drafting.snapping.value = !drafting.snapping.value;
  }
  useShortcuts({
    ...Object.fromEntries(TOOLS.map(({ key, tool }) => [key, taking(drafting, tool)])),
    G: toggleSnapping,
  });
  return (
    <ToolGroup label={words.title}>
      {TOOLS.map(({ tool, icon, key }) => (
        <ToolButton
          key={tool}
          icon={icon}
          label={words[tool]}
          shortcut={key}
          pressed={drafting.tool.value === tool}
          onClick={taking(drafting, tool)}
        />
      ))}
      <ToolButton
        icon={Magnet}
        label={words.snap}
        shortcut="G"
        pressed={drafting.snapping.value}
        onClick={toggleSnapping}
      />
    </ToolGroup>
  );
}

export function SymmetryTools({ drafting }: { readonly drafting: Drafting }): JSX.Element {
  const words = text().symmetry;
  const chosen = drafting.symmetry.value;
  const choosing = (symmetry: Symmetry) => (): void => {
    drafting.symmetry.value = symmetry;
  };
  return (
    <>
      <span class="caption atlas-symmetry">{words.title}</span>
      <ToolGroup label={words.title}>
        {MIRRORS.map(({ symmetry, icon }) => (
          <ToolButton
            key={symmetry}
            icon={icon}
            label={words[symmetry]}
            pressed={chosen === symmetry}
            onClick={choosing(symmetry)}
          />
        ))}
        {TURNS.map((turns) => (
          <button
            key={turns}
            type="button"
            class="tool-button atlas-turns"
            aria-label={words.turns(turns)}
            title={words.turns(turns)}
            aria-pressed={chosen === turns}
            onClick={choosing(turns)}
          >
            <svg viewBox="0 0 28 28" aria-hidden="true">
              <path d="M25 14a11 11 0 1 1-3.2-7.8L24 8.5M24.5 3.5v5.5H19" />
            </svg>
            {turns}
          </button>
        ))}
      </ToolGroup>
    </>
  );
}

export function TwinsOffer({
  drafting: { document, symmetry },
}: {
  readonly drafting: Drafting;
}): JSX.Element | null {
  const map = document.settled.value;
  const whole = completeTwins(map, symmetry.value);
  if (whole === map) return null;
  return (
    <button type="button" class="button small" onClick={() => document.apply(() => text().steps.twin, whole)}>
      {text().symmetry.complete}
    </button>
  );
}
