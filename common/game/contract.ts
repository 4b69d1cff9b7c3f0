// What a game gives the platform: a plain object of data and functions, which knows no socket,
// clock or name. Its state is plain data, random generator included, that these functions change
// in place. One seed and one list of commands therefore always give one state.

import type { z } from 'zod';
import type { MapFormat } from '#common/maps/format.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { BotLevel, Standing } from '#common/protocol/view.ts';
import type { Field, Notes } from '#common/sync/fields.ts';
import type { ShortRound } from '../protocol/cups.ts';
import type { Mode } from '../protocol/modes.ts';
import type { Mark } from '../protocol/view.ts';
import type { Merits } from './ranking.ts';
import type { Sketch } from './sketch.ts';

/** The types of one game. The platform handles every game as `Game<GameTypes>`. */
export interface GameTypes {
  map: unknown;
  settings: object;
  state: unknown;
  view: unknown;
  event: unknown;
  /** An order that is applied once. `never` in a game that only steers. */
  command: { type: string };
  /** One tick of steering an avatar. `never` in a game without one. */
  input: object;
  /** What a bot remembers between ticks. Plain data, like the state. */
  mind: unknown;
  /** What a seat remembers having seen, in a game that has `sight`. Plain data too. */
  memory?: unknown;
}

/** One playing of a game. The map and the settings never change during it. */
export interface Round<T extends GameTypes> {
  readonly map: T['map'];
  readonly settings: T['settings'];
  readonly state: T['state'];
}

export interface Deal<T extends GameTypes> {
  readonly map: T['map'];
  readonly settings: T['settings'];
  /** In rising order, perhaps with gaps. The waiting room previews a deal with too few, or none. */
  readonly seats: readonly number[];
  /** Absent when everyone plays alone. A team may be empty. */
  readonly teams?: { readonly count: number; readonly bySeat: Readonly<Record<number, number | undefined>> };
  readonly seed: number;
}

export type Emit<T extends GameTypes> = (event: T['event']) => void;

export interface SeatInput<T extends GameTypes> {
  readonly seat: number;
  readonly input: T['input'];
  /** How many ticks before this one lies the world that the player saw, in fractions of a tick. */
  readonly lag: number;
}

/** In a round of teams, `winner` is not read, and `ranking` only orders the players of each team. */
export interface Outcome {
  readonly winner: number | null;
  /** Best first, with every seat that the state holds. Equal players share a place. */
  readonly ranking: readonly Standing[];
  /** Why the round ended, in a word of the game's own. */
  readonly ending: string;
}

export interface MapSummary {
  readonly name: string;
  /** The most players that it holds. */
  readonly seats: number;
  /** What it has that one of the game's `modes` needs. */
  readonly features?: readonly string[];
}

export interface MapGenerator<M> extends MapSummary {
  generate(seed: number, players: number): M;
}

export interface Maps<M> {
  /** The id of the main table's map: a generator, or a shipped file. */
  readonly default: string;
  readonly generators: Readonly<Record<string, MapGenerator<M>>>;
  /** Absent when the game has no map files. */
  readonly format?: MapFormat<M>;
}

/** For games in which a player steers an avatar, a tick at a time. */
export interface Steering<T extends GameTypes> {
  /** The fields of the JSON `input` command. Those left out are taken from `rest`. */
  readonly schema: z.ZodType<Partial<T['input']>>;
  /** The wire form of a numbered input. What it decodes must also pass `schema`. */
  readonly fields: Field<T['input']>;
  /** The input that leaves this seat's avatar standing, facing as it does. */
  rest(round: Round<T>, seat: number): T['input'];
}

/** One tick as somebody sees it. */
export interface Seen<T extends Pick<GameTypes, 'view' | 'event'>> {
  readonly state: T['view'];
  readonly events: readonly T['event'][];
}

/** The same, with what everyone knows. */
export interface Outlook<T extends SightTypes> extends Seen<T> {
  readonly map: T['map'];
  readonly settings: T['settings'];
  readonly tick: number;
}

export type SightTypes = Pick<GameTypes, 'map' | 'settings' | 'view' | 'event' | 'memory'>;

export interface Sighting<T extends SightTypes> extends Seen<T> {
  readonly memory?: T['memory'];
}

/**
 * For games with secrets. Both functions are pure, and start from the whole view, which is what a replay keeps, so a
 * replay can show any seat's round too. They should share with `whole`, and with their last answer, all that they can.
 */
export interface Sight<T extends SightTypes> {
  hides(settings: T['settings']): boolean;
  /** `memory` is what it gave for this seat a tick ago. It is undefined at first. */
  seat(whole: Outlook<T>, seat: number, memory: T['memory'] | undefined): Sighting<T>;
  /** What anyone may be shown at once. After a `publicDelay`, they are shown the whole. */
  spectator(whole: Outlook<T>): Seen<T>;
}

export interface Bots<T extends GameTypes> {
  create(level: BotLevel, seed: number): T['mind'];
  /**
   * Called before every tick, or in lock-step before every `span` ticks. A bot sees what its seat does, and acts by
   * commands, or by an input that holds. `mark` is its team's latest.
   */
  think(mind: T['mind'], outlook: Outlook<T>, seat: number, mark?: Mark, span?: number): BotMove<T>;
}

export interface BotMove<T extends GameTypes> {
  readonly commands?: readonly T['command'][];
  readonly input?: T['input'];
}

export interface Commands<T extends GameTypes> {
  /** A schema for each command type, which checks the whole message. */
  readonly schemas: Readonly<Record<string, z.ZodType<T['command']>>>;
  /** Carries out a command at the start of a tick, or refuses it and changes nothing. */
  apply(round: Round<T>, seat: number, command: T['command'], emit: Emit<T>): Refusal | undefined;
}

/** What a line of the ranking has beside `seat` and `place`. */
export type Figures = Readonly<Record<string, unknown>>;

/**
 * For games that seat people during play. A newcomer may get the seat of someone who left, so the platform keeps
 * each leaver's figures, and ranks leavers below all who stayed.
 */
export interface LateEntry<T extends GameTypes> {
  allowed(settings: T['settings']): boolean;
  /** With `earlier`, the player has been in this round before, and goes on from those figures. */
  enter(round: Round<T>, seat: number, emit: Emit<T>, earlier?: Figures, team?: number): void;
  figures(round: Round<T>, seat: number): Figures;
  /** What ranks one leaver against another. */
  merits(figures: Figures): Merits;
}

/**
 * For games that can be played in teams. The platform seats, ranks and rates them, and carries their chat and marks.
 * The game keeps allies from fighting, and has no `outcome` while two teams are left.
 */
export interface Teams<T extends GameTypes> {
  /** The figure that is shown for a team, and what ranks it against another. */
  standing(round: Round<T>, team: number): { readonly score: number; readonly merits: Merits };
}

/** For games that mostly wait. While one sleeps it is not stepped, and nothing of it is sent, recorded or saved. */
export interface Sleep<T extends GameTypes> {
  /** For how many ticks from now `step` would change nothing but a clock, and no bot would act. A command ends that. */
  ticks(round: Round<T>): number;
  /** Moves that clock on, in place of so many steps. */
  skip(round: Round<T>, ticks: number): void;
}

/** By name, the weightiest first. Each gives the figure by which a player deserves it, or 0. Only a sole leader gets it. */
export type Awards = Readonly<Record<string, (line: never, ranking: never) => number>>;

/**
 * Changes, in place, a round that was saved at one version into the next. It is given `{ state, minds }`
 * and the map, and declares for itself the old shapes that it reads.
 */
export type Migration = (saved: never, map: never) => void;

/** What the AsyncAPI document cannot learn from the rest of the contract. The words are CommonMark. */
export interface Reference<T extends GameTypes> {
  readonly title: string;
  readonly summary: string;
  readonly state: Notes<T['view']>;
  readonly map: z.ZodType<T['map']>;
  /** What a line of the ranking has beside `seat` and `place`. */
  readonly figures: z.ZodObject;
  /** The meaning of each ending, and the cause of each refusal code that is the game's own. */
  readonly endings: Readonly<Record<string, string>>;
  readonly refusals?: Readonly<Record<string, string>>;
  readonly awards?: Readonly<Record<string, string>>;
  readonly examples: {
    readonly settings: Partial<T['settings']>;
    readonly commands?: readonly T['command'][];
    readonly input?: Partial<T['input']>;
  };
  /** What the game's classic topic carries, if an adapter reads it. */
  readonly classic?: string;
}

export interface Game<T extends GameTypes = GameTypes> {
  /** Its name in topics and links. */
  readonly id: string;
  readonly seats: { readonly min: number; readonly max: number };
  readonly tickRate: number;
  /** In lock-step, where the game waits for each program's answer to a view. */
  readonly ticksPerTurn: number;
  /** A strict object in which every field has a default. */
  readonly settings: z.ZodType<T['settings']>;
  readonly maps: Maps<T['map']>;
  readonly fields: { readonly view: Field<T['view']>; readonly event: Field<T['event']> };
  readonly commands?: Commands<T>;
  readonly steering?: Steering<T>;
  readonly lateEntry?: LateEntry<T>;
  readonly sight?: Sight<T>;
  readonly sleep?: Sleep<T>;
  readonly teams?: Teams<T>;
  readonly modes?: readonly Mode[];
  readonly awards?: Awards;
  /** Without it, the game is in no cup's preset. */
  readonly cupRound?: ShortRound;
  readonly bots: Bots<T>;
  /** A step for each change to the shape of its state or of a mind. Its version is their number plus one. */
  readonly migrations?: readonly Migration[];
  /** Without it, the document has the game's fields but no words for them. */
  readonly reference?: Reference<T>;

  setup(deal: Deal<T>): T['state'];
  /**
   * Advances one fixed tick. A seat usually has one of the `inputs`. It has none while its packets
   * are late, and two while it catches up, but never more in all than there have been ticks.
   */
  step(round: Round<T>, inputs: readonly SeatInput<T>[], emit: Emit<T>): void;
  forfeit(round: Round<T>, seat: number, emit: Emit<T>): void;
  /** The whole, secrets included, at wire precision. Later ticks must leave it alone: the platform keeps it. */
  view(round: Round<T>): T['view'];
  /** Null until the round is over. With `timeUp` it is judged as it stands, as the time limit would judge it. */
  outcome(round: Round<T>, timeUp?: boolean): Outcome | null;
  /** Whether a seat is out of a round that goes on, so that its player forfeits nothing by leaving. */
  isOut?(round: Round<T>, seat: number): boolean;
  /** In seconds, if the settings choose one. A round with a very short one is not rated. */
  timeLimit?(settings: T['settings']): number;
  /** The view in characters, for `sala watch`. */
  sketch?(view: T['view'], tick: number): Sketch;
  /** By how many seconds everything public about a running round is held back. */
  publicDelay?(settings: T['settings']): number;
}
