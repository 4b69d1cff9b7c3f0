// Plays one game in a room of its own, so that nothing in it can reach another game, and an entrant
// can be in several at once under one name.

import { addAbortListener } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { Matches, RoomParts } from '../matches.ts';
import { type Room, startRoom } from '../room.ts';
import { openStore, type Store } from '../store/store.ts';
import { type BotLog, openBotLog } from './bot-log.ts';
import { deferred } from './deferred.ts';
import { type Door, joinDoors, openDoor } from './door.ts';
import type { Blame } from './faults.ts';
import type { Fixture } from './fixtures.ts';
import type { OutputFolder } from './output-folder.ts';
import { type Program, startProgram } from './program.ts';
import { Referee, type Verdict } from './referee.ts';
import { type GameReport, reportGame } from './report.ts';
import type { Rules } from './rules.ts';

/** Built-in bots play the same at any pace, so a game between two need not keep anyone waiting. */
const UNATTENDED_PACE = 20;

export interface Venue {
  readonly rules: Rules;
  readonly folder: OutputFolder;
  readonly log: Logger;
  readonly stop: AbortSignal;
}

interface Guest {
  readonly seat: number;
  readonly name: string;
  readonly command: string;
  readonly blame: Blame;
  readonly output: BotLog;
  readonly door: Door;
}

/** What to undo, in the order in which it was done. */
type Undo = (() => unknown)[];

/** Gives nothing if it is stopped first. However it ends, all that it started has ended. */
export async function playBout(fixture: Fixture, venue: Venue): Promise<GameReport | undefined> {
  const undo: Undo = [];
  try {
    return await play(fixture, venue, undo);
  } finally {
    await unwind(undo);
  }
}

async function unwind(undo: Undo): Promise<void> {
  try {
    await undo.pop()?.();
  } finally {
    if (undo.length > 0) await unwind(undo);
  }
}

async function play(fixture: Fixture, venue: Venue, undo: Undo): Promise<GameReport | undefined> {
  const { rules, folder, log, stop } = venue;
  const { game, maps } = rules;
  const data = await mkdtemp(join(tmpdir(), 'sala-arena-'));
  undo.push(() => rm(data, { recursive: true, force: true, maxRetries: 3 }));
  const store = await openStore(data, log);
  undo.push(() => store.data.close());

  let referee: Referee | undefined;
  const guests: Guest[] = [];
  for (const [seat, { name, command }] of fixture.seats.entries()) {
    if (command === undefined) continue;
    const blame: Blame = (fault) => referee?.blame(seat, fault);
    const output = await openBotLog(folder.logOf(fixture, name));
    undo.push(output.close);
    const door = await openDoor(name, blame, log);
    undo.push(door.close);
    guests.push({ seat, name, command, blame, output, door });
  }

  const bus = joinDoors(guests.map(({ door }) => door));
  const [room, matches] = await openRoomOn({ bus, games: [game], maps, store, log });
  undo.push(room.close);
  if (stop.aborted) return undefined;

  const title = fixture.seats.map(({ name }) => name).join(' vs ');
  const ending = deferred<Verdict | undefined>();
  const match = matches.create(
    game,
    { ...rules.options, title },
    {
      seed: fixture.seed,
      lineup: fixture.seats,
      pace: guests.length > 0 ? rules.speed : Math.max(rules.speed, UNATTENDED_PACE),
      watch: (snapshot) => referee?.watch(snapshot),
      closed: (error) => error !== undefined && ending.reject(error),
    },
  );
  const absence = (seat: number): string | undefined =>
    guests.find((guest) => guest.seat === seat)?.door.absence(topics.commands(match.address));
  referee = new Referee(rules, match, absence, ending.resolve);
  const stopping = addAbortListener(stop, () => ending.resolve(undefined));
  undo.push(stopping[Symbol.dispose]);

  let verdict: Verdict | undefined;
  const programs = new Map<number, Program>();
  const mayFinish = (seat: number): boolean => Boolean(verdict?.result) && !verdict?.faults.has(seat);
  undo.push(() => Promise.all([...programs].map(([seat, program]) => program.stop(mayFinish(seat)))));
  for (const { seat, name, command, blame, output, door } of guests) {
    const env = {
      SALA_BROKER: door.url,
      SALA_TOPIC_PREFIX: '',
      SALA_GAME: game.id,
      SALA_MATCH: match.address.match,
      SALA_NAME: name,
    };
    programs.set(seat, startProgram(command, env, output, blame));
  }

  verdict = await ending.promise;
  if (!verdict) return undefined;
  await room.stored();
  const replay = await replayOf(store, match.address);
  if (replay) await writeFile(folder.replayOf(fixture), replay);
  return reportGame(fixture, verdict, folder, replay !== undefined);
}

async function openRoomOn(
  parts: Omit<RoomParts, 'clock' | 'chat' | 'replayBudget'>,
): Promise<[Room, Matches]> {
  const { promise: lent, resolve: lendMatches } = deferred<Matches>();
  const room = await startRoom({ ...parts, chat: false, replayBudget: Number.MAX_SAFE_INTEGER, lendMatches });
  return [room, await lent];
}

/** Undefined if play never began. */
async function replayOf(store: Store, { match }: MatchAddress): Promise<Uint8Array | undefined> {
  const round = (await store.rounds.list({ limit: 200, all: true })).find((one) => one.match === match);
  const file = round && (await store.rounds.replay(round.id));
  return file instanceof Uint8Array ? file : undefined;
}
