// A list that the server gives a page at a time, with its loading, its failure and its emptiness.

import './paged-list.css';
import { LoaderCircle, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { fetchApi } from '#web/shell/state/directory.ts';
import { HOME_HASH } from '#web/shell/state/route.ts';
import { text } from './text.ts';

const PAGE = 20;

/** They are read once. For another list, give it a new key. */
interface PagedListProps<Row> {
  readonly path: string;
  /** The query for what follows those rows. */
  after(rows: readonly Row[]): Record<string, string>;
  readonly icon: LucideIcon;
  readonly empty: { readonly title: string; readonly text: string };
  /** An empty list then has no link to the games. */
  readonly bare?: boolean;
  children(rows: readonly Row[]): ComponentChildren;
}

export function PagedList<Row>({
  path,
  after,
  icon: Icon,
  empty,
  bare,
  children,
}: PagedListProps<Row>): JSX.Element {
  const [rows, setRows] = useState<readonly Row[]>([]);
  const [state, setState] = useState<'loading' | 'failed' | 'more' | 'complete'>('loading');
  const { loading, failed, retry, more, play } = text();

  async function load(): Promise<void> {
    setState('loading');
    try {
      // One over, to learn whether there is more.
      const query = new URLSearchParams({ ...after(rows), limit: `${PAGE + 1}` });
      const page = await fetchApi<Row[]>(`${path}?${query}`);
      setRows([...rows, ...page.slice(0, PAGE)]);
      setState(page.length > PAGE ? 'more' : 'complete');
    } catch {
      setState('failed');
    }
  }
  useEffect(() => void load(), []);

  if (state === 'complete' && rows.length === 0) {
    return (
      <div class="panel records-empty">
        <Icon />
        <h2>{empty.title}</h2>
        <p>{empty.text}</p>
        {!bare && (
          <a class="button primary" href={HOME_HASH}>
            {play}
          </a>
        )}
      </div>
    );
  }
  return (
    <div class="panel">
      {rows.length > 0 && children(rows)}
      {state !== 'complete' && (
        <div class="records-more">
          {state === 'failed' && (
            <p class="problem" role="alert">
              {failed}
            </p>
          )}
          <button
            type="button"
            class="button"
            aria-busy={state === 'loading'}
            onClick={() => state !== 'loading' && load()}
          >
            {state === 'loading' && <LoaderCircle class="spinning" />}
            {{ loading, failed: retry, more }[state]}
          </button>
        </div>
      )}
    </div>
  );
}
