// Plays one game of a contest: in lock-step if all its programs take turns, and otherwise in real time.

import { openBotLog } from '../programs/bot-log.ts';
import type { Fault } from '../programs/faults.ts';
import { startPipedProgram } from '../programs/program.ts';
import { TurnTaker } from '../programs/turn-taker.ts';
import type { Contest, ProgramSeat, Undo } from './game-parts.ts';
import { playLive } from './play-live.ts';
import { playTurns } from './play-turns.ts';
import { type GameReport, reportGame } from './report.ts';
import { sandboxed } from './sandbox.ts';
import { lineupOf, type Pairing } from './schedule.ts';

/** An entrant that has never answered is not waited for again after this many games. */
const SILENT_GAMES = 2;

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
  const { rules, folder, silences, stop } = contest;
  const seats: ProgramSeat[] = [];
  let mayFinish = (_side: number): boolean => false;
  const stopPrograms = (): Promise<unknown> =>
    Promise.all(seats.map(({ program, side }) => program?.stop(mayFinish(side))));
  try {
    for (const [seat, entrant] of lineupOf(pairing).entries()) {
      if (entrant.command === undefined) continue;
      const { name, side } = entrant;
      const output = await openBotLog(folder.logOf(pairing, name));
      undo.push(output.close);
      seats.push({ seat, side, name, entrant, output, conduct: { refused: 0, warnings: [] } });
    }
    for (const one of seats) if (one.entrant.stdio) startPiped(one, pairing, contest);

    const live = seats.every(({ taker }) => taker)
      ? 'lockstep'
      : await playLive(pairing, contest, seats, undo);
    const takers = seats.flatMap(({ seat, taker, conduct }) => (taker ? { seat, taker, conduct } : []));
    const played = live === 'lockstep' ? await playTurns(pairing, rules, takers, stop) : live;
    if (!played) return undefined;

    const { verdict, replay } = played;
    mayFinish = (side) => Boolean(verdict.result) && !verdict.faults.has(side);
    for (const [side, { name }] of pairing.sides.entries()) {
      const [fault, earlier] = [verdict.faults.get(side), silences.get(name)];
      const silent = live === 'lockstep' && fault?.reason === 'never_joined' && earlier !== null;
      silences.set(name, silent ? [...(earlier ?? []), fault].slice(0, SILENT_GAMES) : null);
    }
    if (replay) await folder.saveReplay(pairing, replay);
    return reportGame(pairing, seats, verdict, folder, replay !== undefined);
  } finally {
    // Before their brokers close, so that they can say goodbye.
    undo.push(stopPrograms);
  }
}

function startPiped(one: ProgramSeat, { sides }: Pairing, { rules, sandbox, silences, log }: Contest): void {
  const { entrant, output, conduct, side } = one;
  function warned(warning: string): void {
    conduct.warnings.push(warning);
    // Now, since it is why the contest seems to stand still.
    if (warning.startsWith('was late'))
      log.warn(`${one.name} ${warning}, and its game waits that long for each.`);
  }
  const fault: Fault | undefined = entrant.broken
    ? { reason: 'cannot_start', message: `could not start: ${entrant.broken}` }
    : silences.get(sides[side]?.name ?? '')?.[SILENT_GAMES - 1];
  if (fault) {
    one.taker = new TurnTaker(() => undefined, rules.clock, warned);
    one.taker.fail(fault);
    return;
  }
  const program = startPipedProgram(sandbox ? sandboxed(entrant) : entrant, output, rules.clock, warned);
  one.program = program;
  one.taker = program.taker;
}
