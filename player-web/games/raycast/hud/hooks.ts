// How the HUD follows a round that changes every frame, while the page changes only when its words do.

import { computed } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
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
  /** In the visit's time. */
  readonly until: number;
}

/** What `pick` has made of the latest news, oldest first: at most so many, each for so long. */
export function useRecent<T>(
  bout: Bout,
  { most, ms }: { readonly most: number; readonly ms: number },
  pick: (news: News, moment: Moment) => T | undefined,
): readonly Passing<T>[] {
  const [recent, setRecent] = useState<readonly Passing<T>[]>([]);
  useEffect(() => {
    let count = 0;
    let shown: readonly Passing<T>[] = [];
    function show(items: readonly Passing<T>[]): void {
      shown = items;
      setRecent(items);
    }
    const stopListening = bout.listen((news) => {
      const moment = bout.moment.peek();
      const value = pick(news, moment);
      if (value !== undefined) show([...shown, { id: count++, value, until: moment.now + ms }].slice(-most));
    });
    const stopAgeing = bout.moment.subscribe(({ now }) => {
      if (shown[0] && shown[0].until <= now) show(shown.filter(({ until }) => until > now));
    });
    return () => {
      stopListening();
      stopAgeing();
    };
  }, [bout]);
  return recent;
}
