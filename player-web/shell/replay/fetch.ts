// A replay's file from the server, or the reason why not.

import { callApi } from '#web/shell/state/password.ts';
import type { Problem } from './load.ts';

export async function fetchReplay(id: string): Promise<Blob | Problem> {
  try {
    const response = await callApi(`replays/${id}`);
    if (response.ok) return await response.blob();
    if (response.status === 404) return 'unknown';
    return response.status === 410 ? 'pruned' : 'unreachable';
  } catch {
    return 'unreachable';
  }
}
