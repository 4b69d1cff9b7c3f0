// A replay file is gzip around this: a mark, a JSON header, and the frames of the recorded stream, each
// after its length. The stream's keyframes hold the field table and the map, so it needs no rules.

import { z } from 'zod';
import type { RoundRecord } from '#common/protocol/api.ts';
import { check } from '#common/protocol/check.ts';
import { BitReader, BitWriter } from '#common/sync/bits.ts';
import { type TurnRecord, turnRecords } from '../lockstep/messages.ts';

const MARK = 'SALA-REPLAY\n';
/** The wrapping is the same in every version. It rises with the stream's, so that an older Sala says why it cannot play. */
const VERSION = 2;
/** Over four hours at 60 ticks a second. An empty frame is one byte in the file, and a hundred in memory. */
const MAX_FRAMES = 1_000_000;
const MAX_TICK_RATE = 1000;

/** Inflated. A small file could otherwise fill the memory. */
export const MAX_REPLAY_BYTES = 100_000_000;
export const REPLAY_ENDING = '.sala';

export interface ReplayHeader extends Omit<RoundRecord, 'replay'> {
  readonly tickRate: number;
  /** Of a round in lock-step, in order: the turns that had notes or refusals, or were late. */
  readonly turns?: readonly TurnRecord[];
  readonly ticksPerTurn?: number;
}

/** As much of the header as a viewer counts with, or shows as text. */
const headerSchema = z.object({
  version: z.literal(VERSION),
  game: z.string(),
  title: z.string(),
  players: z.array(z.object({ seat: z.int(), name: z.string() })),
  tickRate: z.number().min(1).max(MAX_TICK_RATE),
  turns: turnRecords.optional(),
  ticksPerTurn: z.int().min(1).optional(),
});

/** Its `kind` is for a page to word. */
export class ReplayError extends Error {
  readonly kind: 'foreign' | 'newer' | 'damaged';

  constructor(kind: ReplayError['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

/** Packed runs of frames may simply be laid end to end. */
export function packFrames(frames: readonly Uint8Array[]): Uint8Array {
  const out = new BitWriter();
  for (const frame of frames) out.bytes(frame);
  return out.finish();
}

export function unpackFrames(packed: Uint8Array): Uint8Array[] {
  const input = new BitReader(packed);
  const frames: Uint8Array[] = [];
  while (!input.atEnd) {
    if (frames.push(input.bytes()) > MAX_FRAMES) throw new RangeError(`it has over ${MAX_FRAMES} frames`);
  }
  return frames;
}

/** What goes before the packed frames. */
export function replayOpening(header: ReplayHeader): Uint8Array {
  return new TextEncoder().encode(`${MARK}${JSON.stringify({ version: VERSION, ...header })}\n`);
}

/** Takes a file's bytes once they are inflated. */
export function unpackReplay(bytes: Uint8Array): { header: ReplayHeader; frames: Uint8Array[] } {
  const text = (from: number, to: number): string => new TextDecoder().decode(bytes.subarray(from, to));
  if (text(0, MARK.length) !== MARK) throw new ReplayError('foreign', 'this is not a Sala replay');
  const headerEnd = bytes.indexOf(0x0a, MARK.length);
  const { version, ...header } = intact(() => ({ ...JSON.parse(text(MARK.length, headerEnd)) }));
  if (typeof version === 'number' && version > VERSION)
    throw new ReplayError('newer', `the replay has version ${version}: upgrade Sala`);
  if (headerEnd < 0 || check(headerSchema, { version, ...header }).refusal) {
    throw new ReplayError('damaged', 'the replay has no proper header');
  }

  return { header, frames: intact(() => unpackFrames(bytes.subarray(headerEnd + 1))) };
}

/** Whatever a file makes a reader throw, the file is to blame. */
export function intact<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new ReplayError(
      'damaged',
      `the replay is damaged: ${error instanceof Error ? error.message : error}`,
    );
  }
}
