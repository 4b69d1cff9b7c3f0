// The large button that says "ready". Space or a pad's Start presses it wherever the focus is, and Enter
// is left to the focused button. A spectator gets the way to a seat in its place.

import './ready-button.css';
import { Armchair, Check, Eye } from 'lucide-preact';
import type { ComponentChild, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Visit } from '#common/client/visit.ts';
import { dialogIsOpen } from '#web/input/attention.ts';
import { device } from '#web/input/device.ts';
import { onPadPress } from '#web/input/gamepads.ts';
import { bindKeys } from '#web/input/keyboard.ts';
import { screenText } from '#web/shell/parts/screen-text.ts';
import { seatHash } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';

interface ReadyProps {
  readonly visit: Visit;
  /** Whether it stands under a result. */
  readonly again?: boolean;
  readonly disabled?: boolean;
}

export function isReady({ table, seat }: Visit): boolean {
  return table.value.players.some((player) => player.seat === seat && player.ready);
}

/** How many more players the table needs before it can start. */
export function useMissingPlayers({ address, table }: Visit): number {
  const listing = useShell().directory.value?.games.find(({ id }) => id === address.game);
  return Math.max(0, (listing?.seats.min ?? 0) - table.value.players.length);
}

function wording(ready: boolean, again: boolean): ComponentChild {
  if (device.value === 'touch') {
    const { touch } = screenText();
    if (ready) return touch.isReady;
    return again ? touch.playAgain : touch.whenReady;
  }
  const { table, result, spaceKey } = text();
  const key = <kbd>{device.value === 'pad' ? 'START' : spaceKey}</kbd>;
  if (ready) return table.isReady(key);
  return again ? result.playAgain(key) : table.pressWhenReady(key);
}

function ReadyToggle({ visit, again = false, disabled }: ReadyProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => bindKeys({ ready: ['Space'] }, { pressed: () => button.current?.click() }).stop, []);
  useLayoutEffect(() => onPadPress('Start', () => dialogIsOpen() || button.current?.click()), []);
  const ready = isReady(visit);

  return (
    <button
      ref={button}
      type="button"
      class="button primary ready-button"
      aria-pressed={ready}
      disabled={disabled}
      onClick={() => visit.send({ type: 'ready', ready: !ready })}
    >
      {ready && <Check />}
      <span>{wording(ready, again)}</span>
    </button>
  );
}

export function ReadyButton(props: ReadyProps): JSX.Element {
  const { address, seat, table } = props.visit;
  if (seat !== null) return <ReadyToggle {...props} />;
  const { watching, takeSeat } = text().table;
  if (table.value.players.length >= table.value.seats) {
    return (
      <p class="ready-watching">
        <Eye />
        {watching}
      </p>
    );
  }
  return (
    <a class="button primary ready-button" href={seatHash(address)}>
      <Armchair />
      {takeSeat}
    </a>
  );
}
