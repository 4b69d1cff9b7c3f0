// The choices that bear on each other: a game's settings, the number of teams, and the maps that suit them.

import type { JSX } from 'preact';
import type { GameListing, MapListing } from '#common/protocol/api.ts';
import { modeOf, suits } from '#common/protocol/modes.ts';
import { TEAM_COUNTS, type TeamCount } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import { Choice } from '#web/shell/parts/choice.tsx';
import { teamText } from '#web/text/teams.ts';
import { offeredSettings, settingOptions } from './setting-options.ts';

export interface Wishes {
  readonly map: string;
  readonly teams: TeamCount;
  readonly settings: Record<string, unknown>;
}

interface Granted {
  /** The game's maps that suit. */
  readonly maps: readonly MapListing[];
  readonly map: MapListing | undefined;
  readonly teams: TeamCount;
}

/** What comes of the wishes. One that the mode rules out holds again when the mode is changed back. */
export function grant(listing: GameListing, all: readonly MapListing[], wishes: Wishes): Granted {
  const mode = modeOf(listing, wishes.settings);
  const teams = mode?.teams ?? (listing.teams ? wishes.teams : 0);
  const maps = all.filter((map) => map.game === listing.id && map.seats >= teams && suits(map, mode));
  const [map] = [wishes.map, mode?.map ?? listing.map].flatMap(
    (id) => maps.find((one) => one.id === id) ?? [],
  );
  return { maps, map, teams };
}

interface ModeChoicesProps {
  readonly game: PageGame;
  readonly listing: GameListing;
  /** The settings that it began with, which stay on offer though the game's list lacks them. */
  readonly initial: Wishes['settings'];
  readonly wishes: Omit<Wishes, 'map'>;
  onChange(change: Partial<Wishes>): void;
}

export function ModeChoices({ game, listing, initial, wishes, onChange }: ModeChoicesProps): JSX.Element {
  const { settings } = wishes;
  const mode = modeOf(listing, settings);
  const teams = mode?.teams ?? wishes.teams;
  return (
    <>
      {listing.teams && (
        <Choice
          label={teamText().teams}
          options={(mode ? [mode.teams] : TEAM_COUNTS).map((value) => ({
            value,
            label: teamText().counts(value),
          }))}
          value={teams}
          onChange={(count) => onChange({ teams: count })}
        />
      )}
      {offeredSettings(game, { settings, teams }).map((choice) => (
        <Choice<unknown>
          key={choice.name}
          label={choice.label}
          options={settingOptions(choice, initial[choice.name])}
          value={settings[choice.name]}
          onChange={(value) => onChange({ settings: { ...settings, [choice.name]: value } })}
        />
      ))}
    </>
  );
}
