// A brief word on a refused order or a fallen player.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Campaign, News } from '../campaign.ts';
import { SeatMark } from '../seat-mark.tsx';
import { text } from '../text.ts';

const SHOWN_MS = 2500;

type Notice = Extract<News, { type: 'refused' | 'eliminated' }>;

export function Notices({ campaign }: { readonly campaign: Campaign }): JSX.Element {
  const viewer = campaign.visit.seat;
  const [notice, setNotice] = useState<Notice | null>(null);
  useEffect(
    () =>
      campaign.listen((news) => {
        if (news.type === 'refused' || (news.type === 'eliminated' && news.seat !== viewer)) setNotice(news);
      }),
    [campaign],
  );
  useEffect(() => {
    const timer = setTimeout(() => setNotice(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  const refusals: Readonly<Record<string, string>> = text().refusals;
  return (
    <div class="conquista-notices" role="status">
      {notice?.type === 'refused' && (
        <p class="conquista-panel conquista-refusal">{refusals[notice.code] ?? text().refused}</p>
      )}
      {notice?.type === 'eliminated' && (
        <p class="conquista-panel">
          <SeatMark seat={notice.seat} viewer={viewer} />
          {text().fallen(campaign.nameOf(notice.seat) ?? text().formerPlayer)}
        </p>
      )}
    </div>
  );
}
