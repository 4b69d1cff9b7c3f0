// Plays one game that has MQTT programs in it, in a room of its own. So nothing in it can reach another game, and an
// entrant can be in several at once under one name. If they all ask for lock-step, the room is only where they meet.

import { addAbortListener } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { type MatchAddress, sameMatch, topics } from '#common/protocol/topics.ts';
import type { MatchHandle } from '#room/match/handle.ts';
import { processMeter } from '#room/match/load/meter.ts';
import { openStore, type Store } from '#room/store/store.ts';
import { type GameId, join } from '#sdk/index.ts';
import type { Blame } from '../programs/faults.ts';
import { LiveTurns } from '../programs/live-turns.ts';
import { startProgram } from '../programs/program.ts';
import type { TurnTaker } from '../programs/turn-taker.ts';
import { startRoom } from '../serve/room-service.ts';
import { type BotBroker, joinBrokers, openBotBroker } from './bot-broker.ts';
import { deferred } from './deferred.ts';
import type { Contest, ProgramSeat, Undo } from './game-parts.ts';
import type { PlayedGame } from './play-turns.ts';
import { Referee } from './referee.ts';
import { type Pairing, titleOf } from './schedule.ts';
import type { Verdict } from './verdict.ts';

const STDIO_ADVICE =
  'It never used MQTT. If it reads lines and prints turns, write it as "stdio:python3 FILE"';

/** It gives nothing if it is stopped first, and `lockstep` once every seat has a `taker`. */
export async function playLive(
  pairing: Pairing,
  { rules, log, stop }: Contest,
  seats: readonly ProgramSeat[],
  undo: Undo,
): Promise<PlayedGame | 'lockstep' | undefined> {
  const { game, maps, clock } = rules;
  const data = await mkdtemp(joinPath(tmpdir(), 'sala-arena-'));
  undo.push(() => rm(data, { recursive: true, force: true, maxRetries: 3 }));
  const store = await openStore(data, log);
  undo.push(() => store.data.close());

  const ending = deferred<Verdict | 'lockstep' | undefined>();
  let ended = false;
  const brokers = new Map<number, BotBroker>();
  const absence = (seat: number): string | undefined =>
    brokers.get(seat)?.absence(topics.commands(match.address));
  const referee = new Referee(rules, pairing, absence, ending.resolve);
  const blameOn =
    (one: ProgramSeat): Blame =>
    (given) => {
      const unmarked = !one.entrant.stdio && given.reason !== 'flooded' && !brokers.get(one.seat)?.visited();
      const fault = unmarked ? { ...given, message: `${given.message}. ${STDIO_ADVICE}` } : given;
      referee.blame(one.seat, fault);
      one.taker?.fail(fault);
    };

  /** Seats a program that takes turns, through its own broker. */
  async function seatLive(one: ProgramSeat, taker: TurnTaker): Promise<void> {
    const turns = new LiveTurns(game, taker, blameOn(one));
    const where = {
      broker: brokers.get(one.seat)?.url,
      prefix: '',
      match: match.address.match,
      name: one.name,
    };
    const player = await join(game.id as GameId, {
      ...where,
      onRefusal: (refusal) => turns.refused(refusal),
    });
    if (ended) return player.leave();
    undo.push(() => player.leave());
    taker.tell({ type: 'result', result: await player.play((view, map) => turns.think(view, map, player)) });
  }
  // The referee sees for itself what has become of a seat.
  const attach = (one: ProgramSeat, taker: TurnTaker): void =>
    void seatLive(one, taker).catch(() => undefined);

  for (const one of seats) {
    const declared = (taker: TurnTaker): void => {
      one.taker = taker;
      if (seats.every((other) => other.taker) && !referee.hasFaults) ending.resolve('lockstep');
      else attach(one, taker);
    };
    const warned = (warning: string): void => void one.conduct.warnings.push(warning);
    const broker = await openBotBroker(
      one.name,
      blameOn(one),
      { seat: one.seat, clock, warned, declared },
      log,
    );
    undo.push(broker.close);
    brokers.set(one.seat, broker);
  }

  const options = {
    bus: joinBrokers([...brokers.values()]),
    games: [game],
    maps,
    store,
    log,
    meter: processMeter(),
  };
  const { room, close } = await startRoom({ ...options, chat: false, replayBudget: Number.MAX_SAFE_INTEGER });
  undo.push(close);
  if (stop.aborted) return undefined;
  const match: MatchHandle = room.matches.create(
    game,
    { ...pairing.options, title: titleOf(pairing) },
    referee,
  );
  room.matches.observe({
    closed: (address, error) =>
      sameMatch(address, match.address) && error !== undefined && ending.reject(error),
  });
  undo.push(addAbortListener(stop, () => ending.resolve(undefined))[Symbol.dispose]);

  for (const one of seats) {
    const env = {
      SALA_BROKER: brokers.get(one.seat)?.url,
      SALA_TOPIC_PREFIX: '',
      SALA_GAME: game.id,
      SALA_MATCH: match.address.match,
      SALA_NAME: one.name,
    };
    if (one.taker) attach(one, one.taker);
    else one.program = startProgram(one.entrant, env, one.output, blameOn(one));
  }

  const verdict = await ending.promise.finally(() => (ended = true));
  if (verdict === 'lockstep') await match.end('left');
  if (typeof verdict !== 'object') return verdict;
  await room.writeQueue.flush();
  return { verdict, replay: await replayOf(store, match.address) };
}

/** Undefined if play never began. */
async function replayOf(store: Store, { match }: MatchAddress): Promise<Uint8Array | undefined> {
  const round = (await store.rounds.list({ limit: 200, all: true })).find((one) => one.match === match);
  const file = round && (await store.rounds.replay(round.id));
  return file instanceof Uint8Array ? file : undefined;
}
