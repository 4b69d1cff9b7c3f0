// Plays one game in lock-step, and records it with its programs' notes.

import { hash } from 'node:crypto';
import { addAbortListener } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { RefusedOrder, TurnRecord } from '#common/lockstep/messages.ts';
import { LockstepRound } from '#common/lockstep/round.ts';
import { refuse } from '#common/protocol/refusals.ts';
import { replayOpening } from '#common/replay/file.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { Recorder } from '#room/match/persistence/recorder.ts';
import type { Fault } from '../programs/faults.ts';
import type { Reply, TurnTaker } from '../programs/turn-taker.ts';
import type { Conduct } from './game-parts.ts';
import type { Rules } from './rules.ts';
import { lineupOf, type Pairing, titleOf } from './schedule.ts';
import { tooFewLeft, type Verdict, verdictOf } from './verdict.ts';

/** Of each seat's notes and refusals in one replay. */
const MAX_RECORDED_BYTES = 2_000_000;
/** Among built-in bots nothing else would let another game, or Ctrl+C, have a turn. */
const TURNS_AT_A_STRETCH = 50;

export interface PlayedGame {
  readonly verdict: Verdict;
  /** Undefined if play never began. */
  readonly replay: Uint8Array | undefined;
}

export interface TurnSeat {
  readonly seat: number;
  readonly taker: TurnTaker;
  readonly conduct: Conduct;
}

/** `seats` are in their order. It gives nothing if it is stopped first. */
export async function playTurns(
  pairing: Pairing,
  rules: Rules,
  seats: readonly TurnSeat[],
  stop: AbortSignal,
): Promise<PlayedGame | undefined> {
  const { game } = rules;
  const lineup = lineupOf(pairing);
  const title = titleOf(pairing);
  const round = new LockstepRound({
    game,
    options: { ...pairing.options, title },
    seed: pairing.seed,
    lineup,
  });
  const id = hash('sha256', `${title} ${pairing.number} ${pairing.seed}`).slice(0, 16);
  const recorder = new Recorder(game, { id, nextTick: 0 }, 0);
  const unrecorded: Snapshot[] = [round.snapshot];
  const record = (): void => {
    for (const snapshot of unrecorded.splice(0)) recorder.record(snapshot);
  };
  const faults = new Map<number, Fault>();
  const turns: TurnRecord[] = [];
  const recorded = seats.map(() => 0);
  const sideOf = (seat: number): number => lineup[seat]?.side ?? seat;
  const stopping = addAbortListener(stop, () => {
    for (const { taker } of seats) taker.fail({ reason: 'left', message: 'was stopped' });
  });

  for (const { seat, taker } of seats) taker.tell(round.start(seat));
  while (
    !round.result &&
    round.snapshot.tick < rules.lastTick &&
    !tooFewLeft(pairing, faults) &&
    !stop.aborted
  ) {
    const { tick } = round.snapshot;
    const asked = seats.map(({ seat, taker }) =>
      faults.has(sideOf(seat)) ? {} : taker.ask(round.view(seat)),
    );
    // While the programs think.
    record();
    const replies = await Promise.all(asked);
    if (round.turn % TURNS_AT_A_STRETCH === 0) await setImmediate();
    for (const [at, { seat }] of seats.entries()) {
      const { turn, problem, fault }: Reply = replies[at] ?? {};
      if (turn) round.take(seat, turn);
      if (problem) round.refuse(seat, refuse('bad_message', problem));
      if (!fault || faults.has(sideOf(seat))) continue;
      faults.set(sideOf(seat), fault);
      for (const other of seats) if (sideOf(other.seat) === sideOf(seat)) round.forfeit(other.seat);
    }
    round.play((snapshot) => unrecorded.push(snapshot));

    for (const [at, { seat, conduct }] of seats.entries()) {
      const { turn, late, problem }: Reply = replies[at] ?? {};
      const refused = round.refusedOf(seat).map(describe);
      if (conduct.refused === 0 && refused[0] && !problem)
        conduct.warnings.push(`had an order refused in turn ${round.turn - 1}: ${refused[0]}`);
      conduct.refused += refused.length;
      const entry = { ...turn?.notes, ...(refused.length > 0 && { refused }), ...(late && { late }) };
      if (Object.keys(entry).length === 0 || (recorded[at] ?? 0) > MAX_RECORDED_BYTES) continue;
      recorded[at] = (recorded[at] ?? 0) + JSON.stringify(entry).length;
      if ((recorded[at] ?? 0) > MAX_RECORDED_BYTES)
        conduct.warnings.push(`filled its ${MAX_RECORDED_BYTES / 1e6} MB of notes at turn ${round.turn - 1}`);
      turns.push({ tick, seat, ...entry });
    }
  }
  stopping[Symbol.dispose]();
  if (stop.aborted) return undefined;

  record();
  const { result } = round;
  for (const { taker } of seats) taker.tell({ type: 'result', result });
  const verdict = verdictOf(pairing, faults, result, round.snapshot.tick / game.tickRate);
  const { opening, chunk } = recorder.take();
  if (!opening || !chunk || (round.turn === 1 && verdict.ending === 'forfeit'))
    return { verdict, replay: undefined };
  // It has no date, so that the same game is the same file.
  const header = {
    ...opening,
    result,
    endedAt: 0,
    seconds: verdict.seconds,
    ticksPerTurn: game.ticksPerTurn,
    turns,
  };
  return { verdict, replay: await promisify(gzip)(Buffer.concat([replayOpening(header), chunk.frames])) };
}

function describe({ command, message }: RefusedOrder): string {
  return command === undefined ? message : `${JSON.stringify(command).slice(0, 100)} ${message}`;
}
