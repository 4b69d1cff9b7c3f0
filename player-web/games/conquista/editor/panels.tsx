// The selected cities' traits, the map's size, and how fair its starts are.

import './panels.css';
import { Flag, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { Choice, NumberField, Panel, ToolButton } from 'sala/page';
import { MAX_POPULATION, type MapCity, SIDE } from '#common/games/conquista/map.ts';
import { measureFairness } from '#common/games/conquista/map-fairness.ts';
import { LEVELS, NEUTRAL_POPULATION, START_POPULATION } from '#common/games/conquista/tuning.ts';
import { liveryOf } from '../livery.ts';
import { SeatMark } from '../seat-mark.tsx';
import { ownersOf } from './city-art.tsx';
import type { Drafting } from './drafting.ts';
import { leastSize, resize } from './edits.ts';
import { text } from './text.ts';

interface PanelProps {
  readonly drafting: Drafting;
}

/** Undefined when the cities differ in it. */
function shared<K extends keyof MapCity>(cities: readonly MapCity[], trait: K): MapCity[K] | undefined {
  const values = new Set(cities.map((city) => city[trait]));
  return values.size === 1 ? cities[0]?.[trait] : undefined;
}

export function SelectionPanel({ drafting }: PanelProps): JSX.Element {
  const words = text().city;
  const ids = drafting.selection.value;
  const cities = ids.flatMap((id) => drafting.document.map.value.cities[id] ?? []);
  const [first] = cities;
  if (!first) {
    return (
      <Panel title={words.title}>
        <p class="hint atlas-traits">{words.none}</p>
      </Panel>
    );
  }
  const [start, population] = [shared(cities, 'start'), shared(cities, 'population')];
  const usual = start ? START_POPULATION : NEUTRAL_POPULATION;
  const name = cities.length > 1 ? words.many(cities.length) : words.one(ids[0] ?? 0, first.x, first.y);
  return (
    <Panel title={words.title} aside={<span class="tag">{name}</span>}>
      <div class="atlas-traits">
        <Choice
          label={words.level}
          options={LEVELS.map((_, index) => ({ value: index + 1, label: String(index + 1) }))}
          value={shared(cities, 'level')}
          onChange={(level) => drafting.change({ level })}
        />
        <div class="bench-row">
          <NumberField
            label={words.population}
            value={population ?? null}
            min={0}
            max={MAX_POPULATION}
            placeholder={population === undefined || start === undefined ? words.mixed : String(usual)}
            onChange={(count) => drafting.change({ population: count }, 'population')}
            onClear={() => drafting.change({ population: null })}
          />
          <button
            type="button"
            class="button small"
            aria-pressed={start ?? 'mixed'}
            onClick={() => drafting.change({ start: !start })}
          >
            <Flag fill={start ? 'currentColor' : 'none'} /> {text().start}
          </button>
          <ToolButton
            icon={Trash2}
            label={words.remove}
            shortcut="Delete"
            onClick={() => drafting.remove()}
          />
        </div>
      </div>
    </Panel>
  );
}

export function SizePanel({ drafting: { document } }: PanelProps): JSX.Element {
  const words = text().size;
  const map = document.settled.value;
  const least = leastSize(map);
  return (
    <Panel title={words.title} aside={<span class="tag">{words.count(map.cities.length)}</span>}>
      <div class="bench-row">
        {(['width', 'height'] as const).map((side) => (
          <NumberField
            key={side}
            label={words[side]}
            value={map[side]}
            min={least[side]}
            max={SIDE.max}
            onChange={(length) =>
              document.apply(() => text().steps.resize, resize(map, { ...map, [side]: length }), side)
            }
          />
        ))}
      </div>
    </Panel>
  );
}

export function FairnessPanel({ drafting }: PanelProps): JSX.Element {
  const words = text().fairness;
  const map = drafting.document.map.value;
  const fairness = measureFairness(map);
  const owners = ownersOf(map.cities);
  const best = Math.max(...(fairness?.starts.map(({ share }) => share) ?? []));
  const verdict = fairness && (
    <span class="tag atlas-verdict" role="status" data-verdict={fairness.verdict}>
      {words.verdicts[fairness.verdict]}
    </span>
  );
  return (
    <Panel title={words.title} aside={verdict}>
      <ul class="atlas-shares">
        {fairness?.starts.map(({ city, share }) => {
          const seat = owners[city] ?? 0;
          return (
            <li key={city}>
              <button type="button" title={words.start(city)} onClick={() => drafting.select([city])}>
                <SeatMark seat={seat} viewer={null} />
                <span class="unseen">{words.start(city)}</span>
                <span class="atlas-share">
                  <span
                    style={{ width: `${(100 * share) / best}%`, background: liveryOf(seat, null).main }}
                  />
                </span>
                {words.share(share)}
              </button>
            </li>
          );
        })}
      </ul>
      <p class="hint">{fairness ? words.explanation : words.none}</p>
    </Panel>
  );
}
