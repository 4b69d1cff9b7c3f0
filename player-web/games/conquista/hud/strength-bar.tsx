// Who is playing, and each one's share of all the troops.

import { useComputed } from '@preact/signals';
import { WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sidesIn } from '#common/games/conquista/sides.ts';
import type { Campaign } from '../campaign.ts';
import { Shield } from '../seat-mark.tsx';
import { text } from '../text.ts';
import { strengthsOf } from './strengths.ts';
import './strength-bar.css';

/** Numbers that changed with every tick could not be read. */
const TICKS_BETWEEN_UPDATES = 10;

export function StrengthBar({ campaign }: { readonly campaign: Campaign }): JSX.Element {
  const { snapshot, table } = campaign.visit;
  const [viewer, liveries, sideOf] = [campaign.side.value, campaign.liveries.value, sidesIn(campaign.state)];
  const beat = useComputed(() => {
    const { round, tick } = snapshot.value;
    return `${round} ${Math.floor(tick / TICKS_BETWEEN_UPDATES)}`;
  }).value;
  const { players } = table.value;
  const strengths = useMemo(() => strengthsOf(campaign.state), [beat, table.value]);
  // In fog nobody's whole strength is known but one's own, and an ally's.
  const fogged = campaign.state.cities.some(({ hidden }) => hidden);
  const isOut = (seat: number): boolean =>
    fogged ? campaign.state.out.includes(seat) : !strengths.has(seat);
  const seats = [...new Set([...players.map(({ seat }) => seat), ...strengths.keys()])].sort(
    (a, b) => (sideOf(a) ?? 0) - (sideOf(b) ?? 0) || a - b,
  );

  return (
    <div class="conquista-strength conquista-panel">
      <ul aria-label={text().strength}>
        {seats.map((seat) => {
          const player = players.find((other) => other.seat === seat);
          return (
            <li key={seat} data-out={isOut(seat)} data-own={seat === viewer}>
              <Shield livery={liveries(seat)} />
              <bdi>{player?.name ?? campaign.nameOf(seat) ?? text().formerPlayer}</bdi>
              {player?.connected === false && (
                <WifiOff class="conquista-offline" role="img" aria-label={text().disconnected} />
              )}
              <b>
                {fogged && sideOf(seat) !== sideOf(campaign.eyes) ? !isOut(seat) && '?' : strengths.get(seat)}
              </b>
            </li>
          );
        })}
      </ul>
      <div class="conquista-shares">
        {seats
          .filter((seat) => !fogged && strengths.has(seat))
          .map((seat) => (
            <span
              key={seat}
              style={{ flexGrow: strengths.get(seat), backgroundColor: liveries(seat).main }}
            />
          ))}
      </div>
    </div>
  );
}
