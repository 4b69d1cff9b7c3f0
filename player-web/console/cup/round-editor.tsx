// One round of a cup that is being set up: its game, map, size of table and settings.

import { Settings, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameListing, MapListing } from '#common/protocol/api.ts';
import type { TeamCount } from '#common/protocol/view.ts';
import { grant, ModeChoices } from '#web/shell/setup/mode-choices.tsx';
import { findGame } from '#web/shell/state/games.ts';
import { Select } from '../parts/select.tsx';
import { Tool } from '../parts/tool.tsx';
import { gameTitle } from '../state/places.ts';
import { type RoundDraft, shortRound } from './presets.ts';
import { hostCupText } from './text.ts';

interface Offer {
  readonly games: readonly GameListing[];
  readonly maps: readonly MapListing[];
  readonly teamSize: number;
}

interface GrantedRound extends RoundDraft {
  readonly teams: TeamCount;
  readonly maps: readonly MapListing[];
  readonly sizes: readonly number[];
}

/** What comes of a draft, on a map that suits its mode and holds its teams. */
export function grantRound(
  draft: RoundDraft,
  { games, maps: all, teamSize }: Offer,
): GrantedRound | undefined {
  const listing = games.find(({ id }) => id === draft.game);
  const roomy = all.filter(({ seats }) => seats >= 2 * teamSize);
  const { maps, map, teams } = listing
    ? grant(listing, roomy, { ...draft, teams: teamSize > 0 ? 2 : 0 })
    : {};
  if (!listing || !maps || !map || teams === undefined) return undefined;
  const sizes =
    teamSize > 0
      ? [2 * teamSize]
      : Array.from({ length: map.seats + 1 }, (_, size) => size).slice(listing.seats.min);
  return {
    ...draft,
    map: map.id,
    teams,
    maps,
    sizes,
    size: sizes.findLast((size) => size <= draft.size) ?? sizes[0] ?? 0,
  };
}

interface RoundEditorProps {
  readonly number: number;
  readonly round: GrantedRound;
  readonly games: readonly GameListing[];
  onChange(round: RoundDraft): void;
  onRemove?(): void;
}

export function RoundEditor({ number, round, games, onChange, onRemove }: RoundEditorProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const words = hostCupText().setup;
  const [game, listing] = [findGame(round.game), games.find(({ id }) => id === round.game)];
  return (
    <li class="cup-plan-round">
      <b>{number}</b>
      <Select
        label={words.game}
        options={games.map((one) => [one, gameTitle(one.id)] as const)}
        value={listing}
        onChange={(chosen) => chosen && onChange(shortRound(chosen))}
      />
      <Select
        label={words.map}
        options={round.maps.map(({ id, name }) => [id, name] as const)}
        value={round.map}
        onChange={(map) => onChange({ ...round, map })}
      />
      <Select
        label={words.size}
        options={round.sizes.map((size) => [size, words.seats(size)] as const)}
        value={round.size}
        onChange={(size) => onChange({ ...round, size })}
      />
      <Tool
        icon={Settings}
        label={words.settings}
        look="quiet"
        resting={!game?.text().settings.length}
        onClick={() => setOpen(!open)}
      />
      <Tool
        icon={X}
        label={words.remove(number)}
        look="quiet"
        resting={!onRemove}
        onClick={() => onRemove?.()}
      />
      {open && game && listing && (
        <div class="cup-plan-settings">
          <ModeChoices
            game={game}
            listing={{ ...listing, teams: false }}
            initial={shortRound(listing).settings}
            wishes={round}
            onChange={({ settings = round.settings }) => onChange({ ...round, settings })}
          />
        </div>
      )}
    </li>
  );
}
