// A replay file is gzip around this: a mark, a JSON header, and the frames of the recorded stream, each
// after its length. The stream's keyframes hold the field table and the map, so it needs no rules.

import type { RoundRecord } from '#common/protocol/api.ts';
import { BitReader, BitWriter } from '#common/sync/bits.ts';

const MARK = 'SALA-REPLAY\n';
const VERSION = 1;

export const REPLAY_ENDING = '.sala';

export interface ReplayHeader extends Omit<RoundRecord, 'replay'> {
  readonly tickRate: number;
}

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
  if (version > VERSION) throw new ReplayError('newer', `the replay has version ${version}: upgrade Sala`);
  if (version !== VERSION || typeof header.game !== 'string' || !(header.tickRate >= 1)) {
    throw new ReplayError('damaged', 'the replay has no proper header');
  }

  const input = new BitReader(bytes.subarray(headerEnd + 1));
  const frames: Uint8Array[] = [];
  intact(() => {
    while (!input.atEnd) frames.push(input.bytes());
  });
  return { header, frames };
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
