// The host's screen: what the routes under `api/host` take and give. Each request carries
// `Authorization: Bearer TOKEN`, with the token of the link `#/host/TOKEN`.
//
//   GET  api/host                          an `Overview`, which is cheap enough to ask for each second
//   POST api/host                          the body is a `HostAction` as JSON: 200 and a `HostOutcome`
//   GET  api/host/results.csv[?game=ID]    a row for each player of each round, newest first
//   GET  api/host/backup                   what `sala backup` writes
//   GET  api/host/people[?search=TEXT]     `KnownPerson[]`: the class list, and then whoever was here last
//   GET  api/host/people.csv               a row for each person who is on the class list or has played
//   GET  api/host/cup.csv?id=ID            a row for each person in that cup
//   GET  api/host/league.csv?name=NAME     a row for each person in that league
//
// Each CSV takes `separator=semicolon`. Anything else is answered with an `HttpRefusal`.

import { z } from 'zod';
import type { PublishedMap } from './api.ts';
import { label, playerName, tableOptions } from './commands.ts';
import { CUP_FORMATS, type CupStatus, type CupView } from './cups.ts';
import { CUP_TITLE } from './given-names.ts';
import { MAX_CUP_PEOPLE, MAX_CUP_ROUNDS, MAX_KEYS, MAX_ROSTER, MAX_TITLE_LENGTH } from './limits.ts';
import type { MatchAddress } from './topics.ts';
import {
  BOT_LEVELS,
  type ChatLine,
  DEFAULT_BOT_LEVEL,
  type Mark,
  type MatchListing,
  type PlayerView,
} from './view.ts';

/** Someone whom this Sala remembers. */
export interface KnownPerson {
  /** The `person` of results and of actions. */
  readonly id: string;
  readonly name: string;
  /** What the others see in place of it, while names are generated. */
  readonly shownAs?: string;
  readonly connected: boolean;
  /** On the class list. */
  readonly listed: boolean;
  readonly removed: boolean;
  /** When they were last here, in milliseconds since 1970. Null for someone on the list who has never come. */
  readonly seenAt: number | null;
  readonly muted: boolean;
  /** The host chose the name. */
  readonly renamed: boolean;
  /** It has shown no lasting secret, as a page does. */
  readonly program: boolean;
}

/** Someone who holds a name now. */
export interface PersonRow extends KnownPerson {
  /** With neither of these two, they are in the lobby. */
  readonly seatedAt: MatchAddress | null;
  readonly queuedFor: string | null;
}

export interface MatchRow extends Omit<MatchListing, 'players'> {
  readonly players: readonly PlayerView[];
  /** The host dealt it, and its first round is not over. While it is `waiting`, it waits for `start`. */
  readonly dealt: boolean;
  readonly cup?: string;
  readonly ladder?: boolean;
  readonly paused: boolean;
  /** Played in this round. */
  readonly seconds: number;
  /** Every team's, for as long as they stand. */
  readonly marks: readonly Mark[];
}

export interface ChatRow extends ChatLine {
  /** Null for the lobby's. */
  readonly chat: MatchAddress | null;
}

/** The host's switches, which outlast a restart. */
export interface Switches {
  /** Only those on the class list may take a name. */
  readonly onlyListed: boolean;
  /** Everyone goes by a name such as "Koala 2". */
  readonly generatedNames: boolean;
  /** Every match was paused, and so is each table that someone sits down at. */
  readonly paused: boolean;
}

export type HostWarning =
  | { readonly type: 'not_saving' }
  | { readonly type: 'disk'; readonly freeMegabytes: number }
  /** The play that was skipped in the last minute. */
  | { readonly type: 'late'; readonly seconds: number }
  /** In milliseconds since 1970. */
  | { readonly type: 'certificate'; readonly expiresAt: number };

export function backupName(isoTime: string): string {
  return `sala-${isoTime.slice(0, 10)}.db.gz`;
}

export interface Overview extends Switches {
  readonly warnings: readonly HostWarning[];
  /** By name. */
  readonly people: readonly PersonRow[];
  /** Those on the class list who are not connected, by name. */
  readonly missing: readonly KnownPerson[];
  /** Those whom `readmit` would let back in. */
  readonly removed: readonly { readonly id: string; readonly name: string }[];
  /** Oldest first, with the main tables. */
  readonly matches: readonly MatchRow[];
  readonly games: readonly { readonly id: string; readonly offered: boolean }[];
  /** The latest lines of all chats together, oldest first. */
  readonly chat: readonly ChatRow[];
  readonly maps: readonly PublishedMap[];
  /** The persons of each team of the last deal into teams. */
  readonly dealtTeams: readonly (readonly string[])[];
  /** The one that is running, or whose podium is on show. */
  readonly cup: (CupView & CupStatus) | null;
}

const id = z.string().max(64);
const address = z.strictObject({ game: id, match: id });
/** Left out, it means every match that has someone in it. */
const target = { match: address.optional() };

const title = label(MAX_TITLE_LENGTH, '');
const people = z.array(id).max(MAX_CUP_PEOPLE);
const level = z.literal(BOT_LEVELS).default(DEFAULT_BOT_LEVEL);
const roundRules = {
  game: id,
  /** The most people at one table. */
  size: z.int().optional(),
  map: tableOptions.shape.map,
  settings: tableOptions.shape.settings,
  teams: tableOptions.shape.teams,
};
/** Of a cup. Both count from 1. */
const cupTable = { round: z.int().min(1), table: z.int().min(1) };

function action<const T extends string, S extends z.ZodRawShape>(
  type: T,
  shape: S,
): z.ZodObject<S & { type: z.ZodLiteral<T> }, z.core.$strict> {
  // Strict, because a misspelt `match` would otherwise end every match.
  return z.strictObject({ ...shape, type: z.literal(type) });
}

export const hostAction = z.discriminatedUnion('type', [
  /** Seats people at as few tables as will do, as even as can be. The game need not be on offer. */
  action('deal', {
    ...roundRules,
    /** Left out, it means everyone who is connected. */
    people: z.array(id).max(MAX_KEYS).optional(),
    /** Those whom the last deal into teams put together stay together, and newcomers join the smallest teams. */
    keepTeams: z.boolean().default(false),
    /** False seats them in the order of `people`, or else of their names. */
    shuffle: z.boolean().default(true),
    /** Of the bots that bring a short table up to the others, or to the fewest that the game needs. */
    level,
    /** False leaves the tables waiting for `start`. */
    start: z.boolean().default(true),
  }),
  /** Waits for nobody, and adds bots where too few sit. With no `match`: the dealt tables that wait. */
  action('start', target),
  action('pause', target),
  action('resume', target),
  /** Sends its players to the lobby. A round that was under way keeps its replay, and has no result. */
  action('end', target),
  /** Judges running rounds as their time limit would. */
  action('finish', target),
  /** Draws a cup's first round, which begins a few seconds later. */
  action('cup', {
    format: z.enum(CUP_FORMATS),
    /** A knockout repeats the last as needed. If every one has `teams`, the entrants are fixed teams. */
    rounds: z.array(z.strictObject(roundRules)).min(1).max(MAX_CUP_ROUNDS),
    /** Left out, it means everyone who is connected. */
    people: people.optional(),
    /** The fixed teams, in place of `people`. Without it they are made by lot. */
    teams: z.array(people.min(1)).max(MAX_CUP_PEOPLE).optional(),
    title: title.default(CUP_TITLE),
    /** Cups with one league's name are added up. */
    league: title.optional(),
    /** Seconds between rounds. Without it the host says `next_round`. */
    auto: z.number().min(0).max(3600).optional(),
    /** `rating` goes by the first round's game, and `listed` by the order of `people` or `teams`. */
    seeding: z.enum(['rating', 'lot', 'listed']).default('rating'),
    playOn: z.boolean().default(false),
    level,
  }),
  action('next_round', {}),
  /** Judges the tables that are playing, and goes to the podium. */
  action('end_cup', {}),
  /** Takes a finished cup's podium off the screens. */
  action('hide_cup', {}),
  /** `places` are for the table's entrants, in their order. With no `cup`, it is the latest. */
  action('correct', {
    cup: id.optional(),
    ...cupTable,
    places: z.array(z.int().min(1).nullable()).max(MAX_CUP_PEOPLE),
  }),
  action('replay_table', cupTable),
  action('enter', { person: id }),
  action('withdraw', { person: id }),
  /** All the games that are to be on offer. */
  action('offer', { games: z.array(id).max(100) }),
  /** A null name lets them choose their own again. */
  action('rename', { person: id, name: playerName.nullable() }),
  action('mute', { person: id, muted: z.boolean().default(true) }),
  action('remove', { person: id }),
  /** `person` is an id from the overview's `removed`. */
  action('readmit', { person: id }),
  /** Puts each name on the class list, as a new person with a code. One that is on it already is left as it is. */
  action('roster', { names: z.array(playerName).min(1).max(MAX_ROSTER) }),
  /** Takes someone off the class list, or puts them on it. */
  action('list', { person: id, listed: z.boolean().default(true) }),
  /** With no `person`, for the whole class list. With `signOut`, every browser and key of theirs has to sign in again. */
  action('new_code', { person: id.optional(), signOut: z.boolean().default(false) }),
  /** `person` becomes part of `into`, who keeps their name and id. */
  action('merge', { person: id, into: id }),
  action('erase', { person: id }),
  /** Those that are left out stay. */
  action('switch', { onlyListed: z.boolean().optional(), generatedNames: z.boolean().optional() }),
  /** The fields are those of a `ChatRow`. */
  action('delete_line', { chat: address.nullable(), name: z.string().max(200), at: z.int() }),
  action('delete_map', { game: id, id: z.string().max(200) }),
  /** With no `game`, every game's. */
  action('reset_ratings', { game: id.optional() }),
]);

/** As the page sends it. */
export type HostAction = z.input<typeof hostAction>;
/** With its defaults filled in. */
export type CheckedAction = z.output<typeof hostAction>;

export interface HostOutcome {
  /** Those that the action made or changed. */
  readonly matches: readonly MatchAddress[];
  /** Of `cup`: its id. */
  readonly cup?: string;
  /** Of `roster` and `new_code`. */
  readonly people?: readonly Card[];
}

export interface Card {
  readonly id: string;
  readonly name: string;
  /** Null for someone who was on the list already. Only its hash is kept, so it cannot be shown again. */
  readonly code: string | null;
}
