// A commander's buttons: how many troops to send and, on a touch screen, what a mouse does with keys.

import { useComputed } from '@preact/signals';
import { ChevronsUp, Flag, MapPin } from 'lucide-preact';
import type { JSX } from 'preact';
import { controlName, device, TouchButton, teamText } from 'sala/page';
import { affordsUpgrade, upgradeCost } from '#common/games/conquista/orders.ts';
import type { Campaign } from '../campaign.ts';
import { scheme } from '../orders/scheme.ts';
import { orderText } from '../orders/text.ts';
import { text } from '../text.ts';

const MODES = [
  [1, 'squad'],
  [2, 'half'],
  [3, 'all'],
] as const;

interface Props {
  readonly campaign: Campaign;
}

export function Modes({ campaign }: Props): JSX.Element {
  const chosen = useComputed(() => campaign.hand.value.mode).value;
  return (
    <fieldset class="conquista-modes conquista-panel" aria-label={text().sendHowMany}>
      <span aria-hidden="true">{text().sendHowMany}</span>
      {MODES.map(([mode, action]) => {
        const choose = (): void => campaign.act({ type: 'mode', mode });
        return (
          // A second finger makes no click while the first is aiming.
          <button
            key={mode}
            type="button"
            aria-pressed={mode === chosen}
            onPointerDown={choose}
            onClick={choose}
          >
            {device.value !== 'touch' && <kbd>{controlName(scheme, action)}</kbd>} {text().modes[mode]}
          </button>
        );
      })}
    </fieldset>
  );
}

export function MarkButton({ campaign: { marks, marking } }: Props): JSX.Element | null {
  if (!marks.open.value) return null;
  return (
    <div class="conquista-mark conquista-panel">
      <button
        type="button"
        aria-label={orderText().actions.mark}
        aria-pressed={marking.value}
        onClick={() => {
          marking.value = !marking.value;
        }}
      >
        {device.value !== 'touch' && <kbd>{controlName(scheme, 'mark')}</kbd>} <MapPin />
        {device.value !== 'touch' && teamText().mark}
      </button>
    </div>
  );
}

export function TouchOrders({ campaign }: Props): JSX.Element {
  const { actions, hand, visit } = campaign;
  const { buttons } = orderText();
  const selection = useComputed(() =>
    visit.snapshot.value.state.cities.filter(({ id }) => hand.value.selected.includes(id)),
  );
  const cost = useComputed(() => {
    const [only, ...others] = selection.value;
    return only && others.length === 0 ? upgradeCost(only.level) : null;
  }).value;
  const affordable = useComputed(() => selection.value.some(affordsUpgrade)).value;
  return (
    <div class="conquista-orders conquista-panel" data-affordable={affordable}>
      <TouchButton actions={actions} action="selectAll" label={buttons.selectAll}>
        <Flag /> {buttons.selectAll}
      </TouchButton>
      <TouchButton actions={actions} action="upgrade" label={buttons.upgrade}>
        <ChevronsUp /> {buttons.upgrade} {cost}
      </TouchButton>
    </div>
  );
}
