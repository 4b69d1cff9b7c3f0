// What a program in lock-step reads and writes: one JSON object a line, or an MQTT message each.

import { z } from 'zod';
import type { Refusal } from '../protocol/refusals.ts';

export const MAX_COMMANDS_A_TURN = 100;
export const MAX_NOTE_LENGTH = 500;
export const MAX_MARKS = 32;
const MAX_LABEL_LENGTH = 24;

export interface StartMessage {
  readonly type: 'start';
  readonly game: string;
  readonly seat: number;
  readonly map: unknown;
  readonly settings: object;
  readonly ticksPerTurn: number;
  readonly players: readonly { readonly seat: number; readonly team: number | null; readonly name: string }[];
}

export interface RefusedOrder extends Refusal {
  /** As the program gave it. Absent when the whole turn was refused. */
  readonly command?: unknown;
}

export interface ViewMessage<State = unknown> {
  readonly type: 'view';
  readonly turn: number;
  readonly tick: number;
  readonly state: State;
  /** Of the turn before. */
  readonly refused: readonly RefusedOrder[];
}

export type ProgramMessage =
  StartMessage | ViewMessage | { readonly type: 'result'; readonly result: object | null };

/** A place on the map, in the game's own units. */
export interface NoteMark {
  readonly x: number;
  readonly y: number;
  readonly text?: string;
}

export interface Notes {
  readonly text?: string;
  readonly marks?: readonly NoteMark[];
}

/** What a replay keeps of one program's turn, beside what came of it. `tick` is that of the view. */
export interface TurnRecord extends Notes {
  readonly tick: number;
  readonly seat: number;
  readonly refused?: readonly string[];
  readonly late?: boolean;
}

/** A schema's complaint, for a beginner. */
export function plainly(complaint: string): string {
  return complaint
    .replace(/(\w+): is missing/g, 'the field "$1" is missing')
    .replace(
      /Unrecognized keys?: ([^;]*)/,
      'a turn has "type", "turn", "commands", "input" and "notes", and no $1',
    );
}

/** A note is for reading, so one that is too long is cut rather than refused. */
const words = (most: number): z.ZodType<string> => z.string().transform((text) => text.slice(0, most));
const mark = z.object({ x: z.number(), y: z.number(), text: words(MAX_LABEL_LENGTH).optional() });
const whole = z.strictObject({ text: z.string().optional(), marks: z.array(mark).optional() });
const note = z.union([z.string(), mark, whole]);

const notes = z
  .union(
    [note, z.array(note)],
    'must be text, a mark such as {"x": 1, "y": 2, "text": "here"}, or a list of those',
  )
  .transform((given): Notes => {
    const all = [given]
      .flat()
      .map((one) => (typeof one === 'string' ? { text: one } : 'x' in one ? { marks: [one] } : one));
    const text = all
      .flatMap((one) => one.text ?? [])
      .join('\n')
      .slice(0, MAX_NOTE_LENGTH);
    const marks = all.flatMap((one) => one.marks ?? []).slice(0, MAX_MARKS);
    return { ...(text && { text }), ...(marks.length > 0 && { marks }) };
  });

/** Null stands for a field that is left out, since that is what a function with no answer gives in Python. */
export const turnSchema = z.strictObject({
  type: z.literal('turn', 'must be "turn"'),
  turn: z.int().nullish(),
  commands: z.array(z.unknown(), 'must be a list').max(MAX_COMMANDS_A_TURN).nullish(),
  input: z.unknown().optional(),
  notes: notes.nullish(),
});

export interface Turn {
  readonly commands?: readonly unknown[] | null;
  readonly input?: unknown;
  readonly notes?: Notes | null;
}

export const turnRecords: z.ZodType<TurnRecord[]> = z.array(
  z.object({
    tick: z.int(),
    seat: z.int(),
    text: z.string().max(MAX_NOTE_LENGTH).optional(),
    marks: z.array(mark).max(MAX_MARKS).optional(),
    refused: z
      .array(z.string())
      .max(MAX_COMMANDS_A_TURN + 1)
      .optional(),
    late: z.boolean().optional(),
  }),
);
