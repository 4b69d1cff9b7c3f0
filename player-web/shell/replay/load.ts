// From a replay's file to something that can be played, or the reason why not.

import { MAX_REPLAY_BYTES, ReplayError } from '#common/replay/file.ts';
import { Recording } from '#common/replay/recording.ts';

export type Problem = ReplayError['kind'] | 'unknown' | 'pruned' | 'unreachable' | 'huge';

export interface LoadedReplay {
  readonly recording: Recording;
  /** As it came, to be downloaded. */
  readonly file: Blob;
}

async function inflate(file: Blob): Promise<Uint8Array | Problem> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const gzip = first === 0x1f && second === 0x8b;
  if (!gzip) return 'foreign';

  const reader = file.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_REPLAY_BYTES) return reader.cancel().then(() => 'huge');
    parts.push(part.value);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

export async function loadReplay(file: Blob): Promise<LoadedReplay | Problem> {
  try {
    const bytes = await inflate(file);
    return typeof bytes === 'string' ? bytes : { recording: new Recording(bytes), file };
  } catch (error) {
    return error instanceof ReplayError ? error.kind : 'damaged';
  }
}
