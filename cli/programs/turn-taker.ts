// One program's side of lock-step: it sends each view, waits for the answer for as long as the clock allows, and says
// in a beginner's words what is wrong with whatever else comes.

import {
  type ProgramMessage,
  plainly,
  type Turn,
  turnSchema,
  type ViewMessage,
} from '#common/lockstep/messages.ts';
import { check } from '#common/protocol/check.ts';
import type { Fault } from './faults.ts';

/** Turns for which one view may go unanswered. */
const PATIENCE_TURNS = 10;
/** Answers that nobody has asked for yet. */
const MAX_UNREAD = 100;
const QUOTED_LENGTH = 60;
/** Whatever is wrong with it, a line like this was meant as the answer. */
const MEANT_AS_TURN =
  /["']?type["']?\s*:\s*["']turn["']|^\s*\{\s*(\}|["']?(turn|commands|input|notes)["']?\s*:(?!.*\bstate\b))/;
const SILENCE_ADVICE =
  'Look for a loop that does not end. Write one line for each view, and flush it: print(json.dumps(answer), flush=True)';

/** All in milliseconds. */
export interface TurnClock {
  /** For the first answer, which includes the program's start. */
  readonly start: number;
  readonly turn: number;
  /** What a turn takes beyond its own time comes out of this. */
  readonly bank: number;
}

export const USUAL_CLOCK: TurnClock = { start: 20_000, turn: 1000, bank: 10_000 };

/** With none of these, the program has done nothing this turn. */
export interface Reply {
  readonly turn?: Turn;
  /** Why its line was no turn. */
  readonly problem?: string;
  readonly late?: boolean;
  readonly fault?: Fault;
}

type Heard = { readonly stray: string } | { readonly line: string } | { readonly fault: Fault };

function quote(line: string): string {
  return line.length > QUOTED_LENGTH ? `${line.slice(0, QUOTED_LENGTH)}…` : line;
}

export class TurnTaker {
  late = 0;

  readonly #send: (message: ProgramMessage) => void;
  readonly #clock: TurnClock;
  readonly #warned: (warning: string) => void;
  /** They are read only while an answer is due, so that how fast a program runs decides nothing. */
  readonly #unread: Heard[] = [];
  readonly #warnings = new Set<string>();
  #wake: (() => void) | undefined;
  #bank: number;
  #started = false;
  /** The first line that was no answer. */
  #stray: string | undefined;
  /** The view that it is still thinking about. */
  #owed: number | undefined;

  /** `warned` hears of the first slip of each kind. It follows the program's name in a sentence. */
  constructor(send: (message: ProgramMessage) => void, clock: TurnClock, warned: (warning: string) => void) {
    this.#send = send;
    this.#clock = clock;
    this.#bank = clock.bank;
    this.#warned = warned;
  }

  tell(message: Exclude<ProgramMessage, ViewMessage>): void {
    this.#send(message);
  }

  /** False for a line that is no answer, and belongs in the log. */
  hear(line: string): boolean {
    const meant = MEANT_AS_TURN.test(line);
    if (meant && this.#unread.length < MAX_UNREAD) this.#add({ line });
    if (meant || this.#stray !== undefined || line.trim() === '') return meant;
    this.#stray = line;
    this.#add({ stray: line });
    return false;
  }

  /** It has ended, or must. What it said before that still counts. */
  fail(fault: Fault): void {
    this.#add({ fault });
  }

  async ask(view: ViewMessage): Promise<Reply> {
    const { start, turn } = this.#clock;
    if (this.#owed !== undefined) {
      // It gets no new view until it has caught up, or it would only fall further behind.
      const overdue = await this.#answerTo(this.#owed, turn);
      if (overdue?.fault) return overdue;
      if (!overdue)
        return view.turn - this.#owed < PATIENCE_TURNS ? this.#lateAgain() : this.#hung(this.#owed);
      this.#owed = undefined;
    }
    const began = performance.now();
    this.#send(view);
    const reply = await this.#answerTo(view.turn, this.#started ? turn + this.#bank : start);
    if (!this.#started && !reply) {
      const instead =
        this.#stray === undefined ? '' : `, and printed "${quote(this.#stray)}", which is no turn`;
      const message = `did not answer its first view within ${start / 1000} s${instead}. ${SILENCE_ADVICE}`;
      return { fault: { reason: 'never_joined', message } };
    }
    if (this.#started) this.#bank = Math.max(0, this.#bank - Math.max(0, performance.now() - began - turn));
    this.#started = true;
    if (reply) return reply;
    this.#owed = view.turn;
    this.#bank = 0;
    this.#warn(
      'late',
      `was late for turn ${view.turn}, which was played without it. It has ${turn / 1000} s a turn`,
    );
    return this.#lateAgain();
  }

  #lateAgain(): Reply {
    this.late++;
    return { late: true };
  }

  #hung(turn: number): Reply {
    return {
      fault: {
        reason: 'silent',
        message: `hung: it never answered turn ${turn}. ${SILENCE_ADVICE}`,
      },
    };
  }

  #add(heard: Heard): void {
    this.#unread.push(heard);
    this.#wake?.();
  }

  #warn(kind: string, warning: string): void {
    if (this.#warnings.size < this.#warnings.add(kind).size) this.#warned(warning);
  }

  /** Undefined if the time runs out first. */
  #answerTo(turn: number, ms: number): Promise<Reply | undefined> {
    return new Promise((resolve) => {
      const settle = (reply: Reply | undefined): void => {
        clearTimeout(timer);
        this.#wake = undefined;
        resolve(reply);
      };
      const wake = (): void => {
        const reply = this.#read(turn);
        if (reply) settle(reply);
      };
      // Timers run before pipes are read, so an answer that has come must get its chance.
      const timer = setTimeout(() => setImmediate(() => this.#wake === wake && settle(undefined)), ms);
      this.#wake = wake;
      wake();
    });
  }

  #read(turn: number): Reply | undefined {
    for (let heard = this.#unread[0]; heard; heard = this.#unread[0]) {
      if ('fault' in heard) return heard;
      this.#unread.shift();
      if ('line' in heard) {
        const reply = this.#parse(heard.line, turn);
        if (reply) return reply;
      } else {
        const advice = 'Standard output is for turns, so use print(…, file=sys.stderr) or console.error(…)';
        this.#warn('stray', `printed "${quote(heard.stray)}", which is no turn. ${advice}`);
      }
    }
    return undefined;
  }

  /** Undefined for a second answer to an earlier view. */
  #parse(line: string, due: number): Reply | undefined {
    let problem: string;
    try {
      const { value, refusal } = check(turnSchema, JSON.parse(line));
      const number = value?.turn ?? due;
      if (value && number === due) return { turn: value };
      if (number < due) {
        this.#warn(
          'twice',
          `answered turn ${number} when turn ${due} was due. Answer each view once, with its own "turn"`,
        );
        return undefined;
      }
      problem = refusal ? plainly(refusal.message) : `turn: it must be the view's, which is ${due}`;
    } catch {
      problem =
        'it is not JSON on one line. Write it with json.dumps or JSON.stringify, and print nothing else on that line';
    }
    this.#warn(
      'bad',
      `answered turn ${due} with ${quote(line)}, which was played as an empty turn: ${problem}`,
    );
    return { problem };
  }
}
