// The bottom of the screen, by the viewer's lot: a commander's buttons, a word for the fallen, or a
// spectator's choice of side.

import { useComputed, useSignal } from '@preact/signals';
import { Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { device } from 'sala/page';
import { affordsUpgrade } from '#common/games/conquista/orders.ts';
import type { Campaign } from '../campaign.ts';
import { orderText } from '../orders/text.ts';
import { text } from '../text.ts';
import { CityFacts } from './city-facts.tsx';
import { MarkButton, Modes, TouchOrders } from './orders.tsx';
import { strengthsOf } from './strengths.ts';
import { WatchBar } from './watch-bar.tsx';
import './footer.css';

interface Props {
  readonly campaign: Campaign;
}

/** Teaches each of the two orders until the player has given one. */
function Hint({ campaign }: Props): JSX.Element | null {
  const { seat, snapshot } = campaign.visit;
  const hasSent = useSignal(false);
  const hasUpgraded = useSignal(false);
  useEffect(
    () =>
      campaign.listen((news) => {
        if (news.type === 'sent' && news.seat === seat) hasSent.value = true;
        if (news.type === 'upgraded' && news.seat === seat) hasUpgraded.value = true;
      }),
    [campaign],
  );
  const hint = useComputed(() => {
    if (snapshot.value.table.phase !== 'playing') return null;
    if (campaign.marking.value) return 'mark';
    const select = campaign.marks.open.value ? 'selectOwn' : 'select';
    if (!hasSent.value) return campaign.hand.value.selected.length > 0 ? 'target' : select;
    const affordable = snapshot.value.state.cities.some(
      (city) => city.owner === seat && affordsUpgrade(city),
    );
    return affordable && !hasUpgraded.value ? 'upgrade' : null;
  }).value;
  const { hints } = device.value === 'touch' ? orderText() : text();
  return hint && <p class="conquista-hint conquista-panel">{hints[hint]}</p>;
}

export function Footer({ campaign, leave }: Props & { leave(): void }): JSX.Element | null {
  const { seat, snapshot, table } = campaign.visit;
  const commanding = useComputed(() => seat !== null && strengthsOf(snapshot.value.state).has(seat)).value;
  const allied = useComputed(() => snapshot.value.state.out?.length > 0 && campaign.sideIsIn).value;
  const staying = useSignal(false);
  const { out, watching } = text();
  if (table.value.phase === 'finished') return null;

  if (commanding) {
    return (
      <div class="conquista-bottom">
        <Modes campaign={campaign} />
        <MarkButton campaign={campaign} />
        <Hint campaign={campaign} />
        {device.value === 'touch' ? <TouchOrders campaign={campaign} /> : <CityFacts campaign={campaign} />}
      </div>
    );
  }
  if (seat === null || staying.value) {
    return (
      <div class="conquista-bottom">
        {allied && <MarkButton campaign={campaign} />}
        {seat === null ? (
          <WatchBar campaign={campaign} />
        ) : (
          <p class="conquista-hint conquista-panel">
            <Eye aria-hidden="true" /> {watching}
          </p>
        )}
      </div>
    );
  }
  return (
    <section class="conquista-out conquista-panel" role="alert">
      <h2>{out.title}</h2>
      <p>{allied ? out.allied : out.text}</p>
      <button
        type="button"
        class="conquista-main"
        onClick={() => {
          staying.value = true;
        }}
      >
        {out.watch}
      </button>
      {!allied && (
        <button type="button" onClick={leave}>
          {out.leave}
        </button>
      )}
    </section>
  );
}
