// What a match's creator or owner chooses: title, map, seats, start rule and the game's own settings.

import type { GameListing } from '#common/protocol/api.ts';
import { isLegible } from '#common/protocol/printable.ts';
import { grant, ModeChoices, type Wishes } from './mode-choices.tsx';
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

/** With more maps than this, there is a field to search them. */
const SHORT_LIST = 12;

export interface Setup extends Wishes {
  /** Left out where it cannot be chosen. */
  readonly title?: string;
  readonly seats: number;
  readonly start: StartRule;
}

interface SetupFormProps {
  readonly game: PageGame;
  readonly listing: GameListing;
  readonly maps: readonly MapListing[];
  readonly minSeats: number;
  readonly initial: Setup;
  readonly action: string;
  readonly problem?: string;
  onSubmit(setup: Setup): void;
}

export function SetupForm(props: SetupFormProps): JSX.Element {
  const { game, listing, initial, action, problem, onSubmit } = props;
  const [draft, setDraft] = useState(initial);
  const change = (part: Partial<Setup>): void => setDraft((before) => ({ ...before, ...part }));
  const [query, setQuery] = useState('');
  const { setup } = text();
  useFreshMaps();

  const roomy = props.maps.filter(({ seats }) => seats >= props.minSeats);
  const { maps, map, teams } = grant(listing, roomy, draft);
  const minSeats = Math.max(props.minSeats, teams);
  const found = matchingMaps(maps, query);
  const maxSeats = map?.seats ?? minSeats;
  const seats = Math.max(minSeats, Math.min(draft.seats, maxSeats));
  const seatCounts = Array.from({ length: maxSeats - minSeats + 1 }, (_, index) => minSeats + index);

  const title = draft.title?.trim();
  const badTitle = Boolean(title && !isLegible(title));

  function submit(event: Event): void {
    event.preventDefault();
    if (!badTitle)
      onSubmit({ ...draft, map: map?.id ?? draft.map, seats, teams, title: title || initial.title });
  }

  return (
    <form class="setup" onSubmit={submit}>
      <div class="setup-column">
        <figure class="setup-map">
          <div class="map-frame">{map && <MapSample game={game} map={map} players={seats} />}</div>
          <figcaption class="hint">{map?.generated && !game.mapless && setup.generated}</figcaption>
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
              value={map?.id}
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
        <ModeChoices
          game={game}
          listing={listing}
          initial={initial.settings}
          wishes={draft}
          onChange={change}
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
