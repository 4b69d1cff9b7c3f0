// How the HUD follows a round that changes every frame, while the page changes only when its words do.

import { computed } from '@preact/signals';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Bout, Moment } from '../bout.ts';
import type { News } from '../news.ts';

/** Some plain data of the present moment. The component is drawn again only when that data differs. */
export function useMoment<T>(bout: Bout, pick: (moment: Moment) => T): T {
  return useMemo(() => {
    let last: { readonly json: string; readonly value: T } | undefined;
    return computed(() => {
      const value = pick(bout.moment.value);
      const json = JSON.stringify(value);
      if (!last || last.json !== json) last = { json, value };
      return last.value;
    });
  }, [bout]).value;
}

export interface Passing<T> {
  readonly id: number;
  readonly value: T;
}

/** What `pick` has made of the latest news, oldest first: at most so many, each for so long. */
export function useRecent<T>(
  bout: Bout,
  { most, ms }: { readonly most: number; readonly ms: number },
  pick: (news: News, moment: Moment) => T | undefined,
): readonly Passing<T>[] {
  const [recent, setRecent] = useState<readonly Passing<T>[]>([]);
  const count = useRef(0);
  useEffect(
    () =>
      bout.listen((news) => {
        const value = pick(news, bout.moment.peek());
        if (value === undefined) return;
        const item = { id: count.current++, value };
        setRecent((before) => [...before, item].slice(-most));
        setTimeout(
          () => setRecent((all) => (all.includes(item) ? all.filter((one) => one !== item) : all)),
          ms,
        );
      }),
    [bout],
  );
  return recent;
}
