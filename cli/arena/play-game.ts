// Plays one game in a room of its own, so that nothing in it can reach another game, and an entrant
// can be in several at once under one name.

import { addAbortListener } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { type MatchAddress, sameMatch, topics } from '#common/protocol/topics.ts';
import type { MatchHandle } from '#room/match/handle.ts';
import { processMeter } from '#room/match/load/meter.ts';
import { openStore, type Store } from '#room/store/store.ts';
import { startRoom } from '../serve/room-service.ts';
import { type BotBroker, joinBrokers, openBotBroker } from './bot-broker.ts';
import { type BotLog, openBotLog } from './bot-log.ts';
import { deferred } from './deferred.ts';
import type { Blame } from './faults.ts';
import type { OutputFolder } from './output-folder.ts';
import { type Program, startProgram } from './program.ts';
import { Referee, type Verdict } from './referee.ts';
import { type GameReport, reportGame } from './report.ts';
import type { Rules } from './rules.ts';
import { lineupOf, type Pairing } from './schedule.ts';

export interface Contest {
  readonly rules: Rules;
  readonly folder: OutputFolder;
  readonly log: Logger;
  readonly stop: AbortSignal;
}

interface BotSeat {
  readonly seat: number;
  readonly name: string;
  readonly command: string;
  readonly blame: Blame;
  readonly output: BotLog;
  readonly broker: BotBroker;
}

/** What to undo, in the order in which it was done. */
type Undo = (() => unknown)[];

/** Gives nothing if it is stopped first. However it ends, all that it started has ended. */
export async function playGame(pairing: Pairing, contest: Contest): Promise<GameReport | undefined> {
  const undo: Undo = [];
  try {
    return await play(pairing, contest, undo);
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

async function play(pairing: Pairing, contest: Contest, undo: Undo): Promise<GameReport | undefined> {
  const { rules, folder, log, stop } = contest;
  const { game, maps } = rules;
  const data = await mkdtemp(join(tmpdir(), 'sala-arena-'));
  undo.push(() => rm(data, { recursive: true, force: true, maxRetries: 3 }));
  const store = await openStore(data, log);
  undo.push(() => store.data.close());

  let referee: Referee | undefined;
  const bots: BotSeat[] = [];
  const lineup = lineupOf(pairing, rules.options);
  for (const [seat, { name, command }] of lineup.entries()) {
    if (command === undefined) continue;
    const blame: Blame = (fault) => referee?.blame(seat, fault);
    const output = await openBotLog(folder.logOf(pairing, name));
    undo.push(output.close);
    const broker = await openBotBroker(name, blame, log);
    undo.push(broker.close);
    bots.push({ seat, name, command, blame, output, broker });
  }

  const bus = joinBrokers(bots.map(({ broker }) => broker));
  const options = { bus, games: [game], maps, store, log, meter: processMeter() };
  const { room, close } = await startRoom({ ...options, chat: false, replayBudget: Number.MAX_SAFE_INTEGER });
  undo.push(close);
  if (stop.aborted) return undefined;

  const title = pairing.sides.map(({ name }) => name).join(' vs ');
  const ending = deferred<Verdict | undefined>();
  const absence = (seat: number): string | undefined =>
    bots.find((bot) => bot.seat === seat)?.broker.absence(topics.commands(match.address));
  referee = new Referee(rules, pairing, absence, ending.resolve);
  const match: MatchHandle = room.matches.create(game, { ...rules.options, title }, referee);
  room.matches.observe({
    closed: (address, error) =>
      sameMatch(address, match.address) && error !== undefined && ending.reject(error),
  });
  const stopping = addAbortListener(stop, () => ending.resolve(undefined));
  undo.push(stopping[Symbol.dispose]);

  let verdict: Verdict | undefined;
  const programs = new Map<number, Program>();
  const mayFinish = (seat: number): boolean =>
    Boolean(verdict?.result) && !verdict?.faults.has(lineup[seat]?.side ?? seat);
  undo.push(() => Promise.all([...programs].map(([seat, program]) => program.stop(mayFinish(seat)))));
  for (const { seat, name, command, blame, output, broker } of bots) {
    const env = {
      SALA_BROKER: broker.url,
      SALA_TOPIC_PREFIX: '',
      SALA_GAME: game.id,
      SALA_MATCH: match.address.match,
      SALA_NAME: name,
    };
    programs.set(seat, startProgram(command, env, output, blame));
  }

  verdict = await ending.promise;
  if (!verdict) return undefined;
  await room.writeQueue.flush();
  const replay = await replayOf(store, match.address);
  if (replay) await writeFile(folder.replayOf(pairing), replay);
  return reportGame(pairing, lineup, verdict, folder, replay !== undefined);
}

/** Undefined if play never began. */
async function replayOf(store: Store, { match }: MatchAddress): Promise<Uint8Array | undefined> {
  const round = (await store.rounds.list({ limit: 200, all: true })).find((one) => one.match === match);
  const file = round && (await store.rounds.replay(round.id));
  return file instanceof Uint8Array ? file : undefined;
}
