// The author's side of publishing: requests that carry the browser's lasting secret.

import type { PublishedMap } from '#common/protocol/api.ts';
import type { HttpRefusal, HttpRefusalCode } from '#common/protocol/refusals.ts';
import { callApi } from '#web/shell/state/password.ts';
import { lastingSecret } from '#web/storage/secret.ts';

const PATIENCE_MS = 15_000;

export interface Setback extends Pick<HttpRefusal, 'problems'> {
  readonly code: HttpRefusalCode | 'offline';
}

type Answer<Value> =
  | { readonly value: Value; readonly setback?: undefined }
  | { readonly value?: undefined; readonly setback: Setback };

async function request<Value>(method: string, path: string, body?: string): Promise<Answer<Value>> {
  try {
    const headers = { Authorization: `Bearer ${lastingSecret()}` };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await callApi(`published${path}`, { method, headers, body, signal });
    const answer = await response.json();
    return response.ok ? { value: answer } : { setback: answer };
  } catch {
    return { setback: { code: 'offline' } };
  }
}

export function listOwn(): Promise<Answer<PublishedMap[]>> {
  return request('GET', '');
}

export function publish(file: string): Promise<Answer<PublishedMap>> {
  return request('POST', '', file);
}

export function takeDown({ game, id }: PublishedMap): Promise<Answer<PublishedMap>> {
  return request('DELETE', `/${game}/${encodeURIComponent(id)}`);
}
