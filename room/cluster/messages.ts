// All that the front and a worker say to each other. A match goes by its epoch, which is new each time that
// it is placed, so whatever a former owner says is about a match that nobody knows.

import { z } from 'zod';
import type { Game } from '#common/game/contract.ts';
import type { PlayerCommand } from '#common/match/check-command.ts';
import type { SavedOptions } from '#common/match/options.ts';
import type { SavedPolicy } from '#common/match/policies/table-policy.ts';
import type { Answer } from '#common/protocol/answers.ts';
import type { Reply } from '#common/protocol/bus.ts';
import { envelope } from '#common/protocol/commands.ts';
import type { MatchRow } from '#common/protocol/console.ts';
import { modeOf } from '#common/protocol/modes.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { ChatLine, LeaveReason } from '#common/protocol/view.ts';
import type { HostOrder } from '../match/handle.ts';
import type { SavedText } from '../match/persistence/checkpoint.ts';
import type { Admitted, SeatRequest } from '../match/services.ts';
import type { Delivery, SavedClient } from '../people/clients.ts';
import type { RequestData } from '../people/request.ts';
import type { SignedLine } from '../store/chat-log.ts';
import type { Chunk } from '../store/rounds.ts';
import type { Entry } from '../store/write-queue.ts';
import type { Rpc, Takes } from './rpc.ts';

/** For what is only stored or shown as it is. Both ends are one build, so they agree on its fields. */
function record<T extends object>(): z.ZodType<T> {
  return z.custom<T>((value) => typeof value === 'object' && value !== null);
}

const text = z.string();
const epoch = z.int();
const done = z.null();
const address = record<MatchAddress>();
const refusal = z.object({ code: text, message: text });
const delivery = record<Delivery>();
const inbox = z.object({ name: envelope.inbox.unwrap(), sole: z.boolean(), maxBytes: envelope.maxBytes });
const guest = record<SeatRequest>();
const client = record<SavedClient>();
const playerRecord = record<PlayerRecord>();
/** The data of a request. The process that read it has checked it. */
const request = record<RequestData<PlayerCommand>>();

/** A map that is not one of the game's generators. */
const mapPayload = z.object({
  id: text,
  name: text,
  seats: z.int(),
  features: z.array(text).optional(),
  map: z.unknown(),
});

const direction = record<HostOrder>();
const status = z.object({
  row: record<MatchRow>(),
  underWay: z.boolean(),
  kept: z.boolean(),
  options: record<SavedOptions>(),
});

export interface PlayerRecord extends SavedClient {
  readonly muted: boolean;
}

export interface SentEntry extends Pick<Entry, 'checkpoint' | 'opening' | 'ending'> {
  readonly epoch: number;
  /** Counts the entries of that epoch, from 1. */
  readonly serial: number;
  /** The frames are in base64. */
  readonly chunk?: Omit<Chunk, 'frames'> & { readonly frames: string };
}

export type ChatChange =
  | { readonly type: 'add'; readonly line: SignedLine }
  | { readonly type: 'delete'; readonly line: ChatLine }
  | { readonly type: 'clear' };

/** From the front. */
export const ORDERS = {
  /** Follows `hello`, with the matches that are still the worker's. */
  welcome: { takes: z.object({ epochs: z.array(epoch), chat: z.boolean() }) },
  start: {
    takes: z.object({
      epoch,
      address,
      options: record<SavedOptions>(),
      policy: record<SavedPolicy>().optional(),
      maps: z.array(mapPayload),
      clients: z.array(playerRecord),
      saved: record<SavedText>().optional(),
    }),
    gives: done,
  },
  /** Follows the reply to `start`, with the commands that the front heard while the match was on its way. */
  begin: { takes: z.object({ epoch, missed: z.array(request) }) },
  client: { takes: z.object({ epoch, playerRecord, news: z.enum(['heard', 'admitted', 'changed']) }) },
  /** The match's map, in a version that its author has published since. */
  maps: { takes: z.object({ epoch, maps: z.array(mapPayload) }) },
  evict: { takes: z.object({ epoch, player: text }) },
  seat: {
    takes: z.object({ epoch, request: record<RequestData>(), name: text, delivery }),
    gives: refusal.nullable(),
  },
  direct: { takes: z.object({ epoch, direction }), gives: refusal.nullable() },
  end: { takes: z.object({ epoch, reason: z.enum(['ended', 'left']) }) },
} as const;

/** From a worker. */
export const REPORTS = {
  /** Opens each session. */
  hello: { takes: z.array(z.object({ epoch, clients: z.array(client), status: status.optional() })) },
  status: { takes: z.object({ epoch, status }) },
  /** Why it wants no new tables, or null when it does again. */
  busy: { takes: refusal.nullable() },
  /** Since the last: who has spoken, and how many commands were refused with each code. */
  traffic: { takes: z.object({ heard: z.array(text), refusals: z.record(text, z.int()) }) },
  inbox: { takes: z.object({ player: text, inbox }) },
  /** A refusal for a stranger whose inbox only the front knows. */
  refused: { takes: z.object({ player: text, error: record<Answer>(), reply: record<Reply>().optional() }) },
  /** Asks who has sent a command, whether they may, and for any map that it names. */
  vet: {
    takes: z.object({ epoch, request }),
    gives: z.object({
      playerRecord: playerRecord.optional(),
      refusal: refusal.optional(),
      maps: z.array(mapPayload),
    }),
  },
  admit: {
    takes: z.object({ epoch, guest }),
    gives: z.union([z.object({ value: record<Admitted>() }), z.object({ refusal })]),
  },
  ratings: {
    takes: z.object({ game: text, holders: z.array(text).readonly() }),
    gives: z.array(z.number()).readonly().nullable(),
  },
  released: {
    takes: z.object({
      epoch,
      player: text,
      reason: z.custom<LeaveReason>((value) => typeof value === 'string'),
    }),
  },
  /** The reply comes once they are on the disk. */
  keep: { takes: z.array(record<SentEntry>()), gives: done },
  /** The reply says whether it is on the disk. */
  chat: { takes: z.object({ epoch, change: record<ChatChange>() }), gives: z.boolean() },
  closed: { takes: z.object({ epoch, fault: text.optional() }), gives: done },
  /** Every match has stopped, and its last checkpoint has been sent. */
  leave: { takes: done, gives: done },
} as const;

export type Order<Name extends keyof typeof ORDERS> = Takes<(typeof ORDERS)[Name]>;
export type Report<Name extends keyof typeof REPORTS> = Takes<(typeof REPORTS)[Name]>;
export type ToWorker = Rpc<typeof ORDERS, typeof REPORTS>;
export type ToFront = Rpc<typeof REPORTS, typeof ORDERS>;

export type MapPayload = z.output<typeof mapPayload>;
export type MatchStatus = z.output<typeof status>;

/** The maps that a command asks for, by name or by a mode that brings its own. */
export function mapsIn(game: Game, command: PlayerCommand): string[] {
  if (command.type === 'vote') return [command.map];
  if (command.type !== 'settings') return [];
  return [command.map ?? modeOf(game, command.settings ?? {})?.map ?? []].flat();
}
