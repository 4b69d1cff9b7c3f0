// What a match's creator or owner chooses: title, map, seats, start rule and the game's own settings.

import './setup.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MapListing } from '#common/protocol/api.ts';
import { MAX_TITLE_LENGTH } from '#common/protocol/limits.ts';
import { START_RULES, type StartRule } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import { Choice } from '#web/shell/parts/choice.tsx';
import { text } from '#web/text/shell.ts';
import { MapSample } from './map-sample.tsx';
import { settingOptions } from './setting-options.ts';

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

export function SetupForm(props: SetupFormProps): JSX.Element {
  const { game, minSeats, initial, action, problem, onSubmit } = props;
  const [draft, setDraft] = useState(initial);
  const change = (part: Partial<Setup>): void => setDraft((before) => ({ ...before, ...part }));
  const { setup } = text();

  const maps = props.maps.filter((map) => map.game === game.id && map.seats >= minSeats);
  const map = maps.find(({ id }) => id === draft.map);
  const maxSeats = map?.seats ?? minSeats;
  const seats = Math.max(minSeats, Math.min(draft.seats, maxSeats));
  const seatCounts = Array.from({ length: maxSeats - minSeats + 1 }, (_, index) => minSeats + index);

  function submit(event: Event): void {
    event.preventDefault();
    onSubmit({ ...draft, seats, title: draft.title?.trim() || initial.title });
  }

  return (
    <form class="setup" onSubmit={submit}>
      <div class="setup-column">
        <figure class="setup-map">
          <div class="map-frame">{map && <MapSample game={game} map={map} players={seats} />}</div>
          <figcaption class="hint">{map?.generated && setup.generated}</figcaption>
        </figure>
        {maps.length > 1 && (
          <div class="setup-maps">
            <Choice
              label={setup.map}
              options={maps.map(({ id, name, seats }) => ({
                value: id,
                label: name,
                note: setup.upTo(seats),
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
        {game.text().settings.map((choice) => (
          <Choice<unknown>
            key={choice.name}
            label={choice.label}
            options={settingOptions(choice, initial.settings[choice.name])}
            value={draft.settings[choice.name]}
            onChange={(value) => change({ settings: { ...draft.settings, [choice.name]: value } })}
          />
        ))}
      </div>
      <div class="setup-submit">
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <button type="submit" class="button primary large">
          {action}
        </button>
      </div>
    </form>
  );
}
