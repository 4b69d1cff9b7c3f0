import { gunzipSync } from 'node:zlib';
import { Recording } from '#common/replay/recording.ts';

export async function replayOf({ rounds }, id: string): Promise<Recording> {
  return new Recording(gunzipSync(await rounds.replay(id)));
}
