// What a match's creator or owner chooses: title, map, seats, start rule and the game's own settings.

import { isLegible } from '#common/protocol/printable.ts';
import './setup.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MapListing } from '#common/protocol/api.ts';
import { MAX_TITLE_LENGTH } from '#common/protocol/limits.ts';
import { START_RULES, type StartRule } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import { Choice } from '#web/shell/parts/choice.tsx';
import { text } from '#web/text/shell.ts';
import { MapSearch, MapThumbnail, matchingMaps, useFreshMaps } from './map-list.tsx';
import { MapSample } from './map-sample.tsx';
import { settingOptions } from './setting-options.ts';

/** With more maps than this, there is a field to search them. */
const SHORT_LIST = 12;

export interface Setup {
  /** Left out where it cannot be chosen. */
  readonly title?: string;
  readonly map: string;
  readonly seats: number;
  readonly start: StartRule;
  readonly settings: Record<string, unknown>;
}

interface SetupFormProps {
  readonly game: PageGame;
  readonly maps: readonly MapListing[];
  readonly minSeats: number;
  readonly initial: Setup;
  readonly action: string;
  readonly problem?: string;
  onSubmit(setup: Setup): void;
}

interface SettingChoicesProps {
  readonly game: PageGame;
  /** Those that it began with, which stay on offer though the game's list lacks them. */
  readonly initial: Setup['settings'];
  readonly settings: Setup['settings'];
  onChange(settings: Setup['settings']): void;
}

export function SettingChoices({ game, initial, settings, onChange }: SettingChoicesProps): JSX.Element {
  return (
    <>
      {game.text().settings.map((choice) => (
        <Choice<unknown>
          key={choice.name}
          label={choice.label}
          options={settingOptions(choice, initial[choice.name])}
          value={settings[choice.name]}
          onChange={(value) => onChange({ ...settings, [choice.name]: value })}
        />
      ))}
    </>
  );
}

export function SetupForm(props: SetupFormProps): JSX.Element {
  const { game, minSeats, initial, action, problem, onSubmit } = props;
  const [draft, setDraft] = useState(initial);
  const change = (part: Partial<Setup>): void => setDraft((before) => ({ ...before, ...part }));
  const [query, setQuery] = useState('');
  const { setup } = text();
  useFreshMaps();

  const maps = props.maps.filter((map) => map.game === game.id && map.seats >= minSeats);
  const found = matchingMaps(maps, query);
  const map = maps.find(({ id }) => id === draft.map);
  const maxSeats = map?.seats ?? minSeats;
  const seats = Math.max(minSeats, Math.min(draft.seats, maxSeats));
  const seatCounts = Array.from({ length: maxSeats - minSeats + 1 }, (_, index) => minSeats + index);

  const title = draft.title?.trim();
  const badTitle = Boolean(title && !isLegible(title));

  function submit(event: Event): void {
    event.preventDefault();
    if (!badTitle) onSubmit({ ...draft, seats, title: title || initial.title });
  }

  return (
    <form class="setup" onSubmit={submit}>
      <div class="setup-column">
        <figure class="setup-map">
          <div class="map-frame">{map && <MapSample game={game} map={map} players={seats} />}</div>
          <figcaption class="hint">{map?.generated && setup.generated}</figcaption>
        </figure>
        {(maps.length > SHORT_LIST || query !== '') && (
          <MapSearch query={query} found={found.length} onChange={setQuery} />
        )}
        {maps.length > 1 && (
          <div class="setup-maps">
            <Choice
              label={setup.map}
              options={found.map((listed) => ({
                value: listed.id,
                label: listed.name,
                note: setup.upTo(listed.seats),
                picture: <MapThumbnail game={game} map={listed} />,
              }))}
              value={draft.map}
              onChange={(id) => change({ map: id })}
            />
          </div>
        )}
      </div>
      <div class="setup-column">
        {draft.title !== undefined && (
          <label class="setup-title">
            <span class="caption">{setup.title}</span>
            <input
              class="field"
              dir="auto"
              maxLength={MAX_TITLE_LENGTH}
              placeholder={initial.title}
              aria-invalid={badTitle}
              value={draft.title}
              onInput={(event) => change({ title: event.currentTarget.value })}
            />
          </label>
        )}
        {seatCounts.length > 1 && (
          <Choice
            label={setup.seats}
            options={seatCounts.map((value) => ({ value, label: String(value) }))}
            value={seats}
            onChange={(count) => change({ seats: count })}
          />
        )}
        <Choice
          label={setup.start}
          options={START_RULES.map((value) => ({ value, label: setup.startRules[value] }))}
          value={draft.start}
          onChange={(start) => change({ start })}
        />
        <SettingChoices
          game={game}
          initial={initial.settings}
          settings={draft.settings}
          onChange={(settings) => change({ settings })}
        />
      </div>
      <div class="setup-submit">
        {(badTitle || problem) && (
          <p class="problem" role="alert">
            {badTitle ? setup.badTitle : problem}
          </p>
        )}
        <button type="submit" class="button primary large">
          {action}
        </button>
      </div>
    </form>
  );
}
