// A brief word on a refused order or a fallen player.

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Campaign, News } from '../campaign.ts';
import { Shield } from '../seat-mark.tsx';
import { text } from '../text.ts';

const SHOWN_MS = 2500;

type Notice = Extract<News, { type: 'refused' | 'eliminated' }>;

export function Notices({ campaign }: { readonly campaign: Campaign }): JSX.Element {
  const { seat, snapshot } = campaign.visit;
  const round = useComputed(() => snapshot.value.round).value;
  const [notice, setNotice] = useState<Notice | null>(null);
  useEffect(
    () =>
      campaign.listen((news) => {
        if (news.type === 'refused' || (news.type === 'eliminated' && news.seat !== seat)) setNotice(news);
      }),
    [campaign],
  );
  useEffect(() => {
    const timer = setTimeout(() => setNotice(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  useEffect(() => setNotice(null), [round]);

  const refusals: Readonly<Record<string, string>> = text().refusals;
  return (
    <div class="conquista-notices" role="status">
      {notice?.type === 'refused' && (
        <p class="conquista-panel conquista-refusal">{refusals[notice.code] ?? text().refused}</p>
      )}
      {notice?.type === 'eliminated' && (
        <p class="conquista-panel">
          <Shield livery={campaign.liveries.value(notice.seat)} />
          {text().fallen(campaign.nameOf(notice.seat) ?? text().formerPlayer)}
        </p>
      )}
    </div>
  );
}
