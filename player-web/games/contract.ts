// What a game gives the page. Its entry is on the first screen, so all that is heavy (Phaser, art,
// sound, rules) waits behind `load`.

import type { ComponentType } from 'preact';
import type { Visit } from '#common/client/visit.ts';
import type { Game, Sight, SightTypes } from '#common/game/contract.ts';
import type { Result } from '#common/protocol/view.ts';
import type { GameEditor } from '#web/editor/contract.ts';
import type { Scheme } from '#web/input/scheme.ts';

/** The game's own types. The shell handles every game as `PageGame<PageTypes>`. */
export interface PageTypes {
  view: unknown;
  event: unknown;
  map: unknown;
}

export interface Lesson {
  readonly title: string;
  /** An action's name in braces, such as `{use}`, shows as its key or button. */
  readonly text: string;
  /** The URL of a small illustration. */
  readonly picture: string;
}

export interface SettingChoice {
  /** The setting's name in the game's schema. */
  readonly name: string;
  readonly label: string;
  readonly options: readonly { readonly value: string | number | boolean; readonly label: string }[];
  /** It is offered only while the other settings have these values, and only at a table with teams. */
  readonly when?: Readonly<Record<string, unknown>>;
  readonly forTeams?: boolean;
}

export interface AwardText {
  readonly title: string;
  /** What the figure that earned it means. */
  reason(value: number): string;
}

/** A game's part of the text catalogue. */
export interface GameText {
  readonly title: string;
  readonly tagline: string;
  /** The maps that come with the game, by their own names, which are English. */
  readonly mapNames?: Readonly<Record<string, string>>;
  readonly lessons: readonly Lesson[];
  readonly settings: readonly SettingChoice[];
  /** The ranking's columns: a field of each standing, and its heading. One that is `optional` shows unless it is 0 for all. */
  readonly figures: readonly { readonly name: string; readonly label: string; readonly optional?: boolean }[];
  readonly awards?: Readonly<Record<string, AwardText>>;
  /** What decides the order, ties included. It stands under the ranking. */
  readonly rankedBy?: string;
  readonly teamsRankedBy?: string;
  /** A line for each `ending` of a result. */
  readonly endings: Readonly<Record<string, string>>;
  /** Those that read otherwise in a round of teams. */
  readonly teamEndings?: Readonly<Record<string, string>>;
  /** For each `ending` that has no winner and yet is no draw: its heading, such as "You both lose". */
  readonly defeats?: Readonly<Record<string, string>>;
}

export interface SeatProps {
  readonly seat: number;
  /** The seat of whoever is looking, or null for a spectator. */
  readonly viewer: number | null;
}

export interface MapProps<T extends PageTypes> {
  readonly map: T['map'];
  /** In the waiting room: the round as it would begin now. */
  readonly preview?: T['view'];
  readonly viewer: number | null;
}

export interface ResultProps {
  readonly result: Result;
  readonly viewer: number | null;
}

export interface PlayProps<T extends PageTypes> {
  readonly visit: Visit<T['view'], T['event'], T['map']>;
  /** Offline: the seat of a second person at the same keyboard. */
  readonly guest?: Visit<T['view'], T['event'], T['map']>;
  /**
   * Milliseconds, for a `Pilot` and for all that moves. It stands still in a pause, and never goes back.
   * In a replay it runs at the chosen speed, and leaps ahead at a seek, so that every effect is over.
   */
  now(): number;
  /** For a player who is out of the round: gives up the seat and goes back to the list of matches. */
  leave(): void;
}

export interface GameScreens<T extends PageTypes> {
  /**
   * The canvas and its HUD, filling a positioned parent, from the countdown until the result is
   * dismissed. The shell draws the countdown and the result over it, and keeps its own buttons in
   * the top right corner, 176 by 56 pixels. Chat takes the key T, and shows at the left edge, half way up.
   * Offline, Escape pauses.
   */
  readonly Play: ComponentType<PlayProps<T>>;
  /** A picture of a map that fits its parent. */
  readonly MapPicture: ComponentType<MapProps<T>>;
  /** A seat's colour and emblem, one em in size. */
  readonly SeatMark: ComponentType<SeatProps>;
  /** A picture of how the round ended, which heads the result. It fills a positioned parent, 3 wide by 1 high. */
  readonly ResultPicture?: ComponentType<ResultProps>;
  /** A moving scene that fills a positioned parent, behind the title screen's menu. */
  readonly TitleScene?: ComponentType;
  /** Shown with the ranking. */
  readonly ResultDetail?: ComponentType<ResultProps>;
  /** The game's own, with which a replay shows the round as one seat saw it. */
  readonly sight?: Sight<SightTypes>;
  /** Whether a replay's seek bar marks the event. */
  isHighlight?(event: T['event']): boolean;
}

export interface PageGame<T extends PageTypes = PageTypes> {
  readonly id: string;
  /** The URL of its card's picture, 4 wide by 3 high. */
  readonly keyArt: string;
  /** Its actions, from which the shell makes its help and lets the player change the keys. */
  readonly scheme: Scheme;
  /** It has no maps, so the shell says nothing of them. */
  readonly mapless?: boolean;
  text(): GameText;
  /** Whether a seat is out of a round that goes on, so that its player forfeits nothing by leaving. */
  isOut?(view: T['view'], seat: number): boolean;
  load(): Promise<GameScreens<T>>;
  /**
   * A game that gives its rules to the page has a title screen, and can be played offline. The server may
   * be gone by then, so this and `load` must between them fetch all that its screens will need.
   */
  loadRules?(): Promise<Game>;
  /** For a game whose maps can be drawn in the editor. */
  loadEditor?(): Promise<GameEditor>;
}

/** Forgets a game's own types. The shell only ever hands a game what its own match has sent. */
export function pageGame<T extends PageTypes>(game: PageGame<T>): PageGame {
  return game as unknown as PageGame;
}
