// Over the street: how far the run has come, who has the bowl, the ping, and the controls.

import './hud.css';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { type Actions, controlName, device, inputText, Ping, type PlayProps } from 'sala/page';
import { RUN_TICKS, VIEW } from '#common/games/noodle/tuning.ts';
import { art, pictureUrl, sideOf } from '../art.ts';
import { type Action, type Move, type Player, scheme } from '../controls/scheme.ts';
import type { NoodlePageTypes } from '../types.ts';
import { Pads } from './pads.tsx';
import { text } from './text.ts';

type HudProps = Pick<PlayProps<NoodlePageTypes>, 'visit' | 'guest'>;

/** The bar is drawn anew this seldom, in which time it moves by a pixel or two. */
const TICKS_A_STEP = 6;
/** The share of the bar that the view's width takes, so that a lead can be seen on it. */
const VIEW_SHARE = 0.2;
const HEADS = [pictureUrl(art.ninjas[0].head), pictureUrl(art.ninjas[1].head)] as const;
const [SAMURAI, BOWL] = [pictureUrl(art.samurai.head), pictureUrl(art.bowl)];

function Progress({ visit }: HudProps): JSX.Element {
  const step = useComputed(() => {
    const { tick, state, table } = visit.snapshot.value;
    return `${Math.floor(tick / TICKS_A_STEP)} ${state.carrier} ${table.phase}`;
  }).value;
  const { state, tick, table, map } = visit.snapshot.peek();
  const nameOf = (seat: number): string =>
    [...table.players, ...(table.result?.ranking ?? [])].find((player) => player.seat === seat)?.name ?? '';
  const along = (x: number): string =>
    `${100 * ((tick / RUN_TICKS) * (1 - VIEW_SHARE) + ((x - state.scroll) / VIEW.width) * VIEW_SHARE)}%`;

  return (
    <div class="noodle-progress" data-step={step}>
      <div class="noodle-track">
        <div
          class="noodle-fill"
          style={{ width: along(Math.max(state.scroll, ...state.players.map(({ x }) => x))) }}
        />
        <img class="noodle-head" src={SAMURAI} alt="" style={{ left: along(state.scroll) }} />
        {state.players.map(({ seat, x }) => (
          <div
            key={seat}
            class="noodle-head"
            data-side={sideOf(seat)}
            role="progressbar"
            aria-label={nameOf(seat)}
            aria-valuemax={map.finish}
            aria-valuenow={Math.round(x)}
            style={{ left: along(x) }}
          >
            <img src={HEADS[sideOf(seat)]} alt="" />
          </div>
        ))}
      </div>
      <p
        class="noodle-carrier"
        role="status"
        data-side={state.carrier === null ? undefined : sideOf(state.carrier)}
      >
        <img src={BOWL} alt="" />
        <span>{state.carrier === null ? text().noCarrier : text().carrier(nameOf(state.carrier))}</span>
      </p>
    </div>
  );
}

function KeyCard({ player, seat }: { readonly player: Player; readonly seat: number }): JSX.Element {
  const words = text();
  const cap = (move: Move): JSX.Element => <kbd>{controlName(scheme, `${move}${player}`)}</kbd>;
  return (
    <p class="noodle-key-card">
      <img src={HEADS[sideOf(seat)]} alt="" />
      <span>
        {device.value === 'pad' ? <kbd>{inputText().pad.Left}</kbd> : [cap('left'), ' ', cap('right')]}{' '}
        {words.run}
      </span>
      <span>
        {cap('jump')} {words.jumpKey}
      </span>
      <span>
        {cap('attack')} {words.attack}
      </span>
    </p>
  );
}

export function Hud({
  visit,
  guest,
  actions,
}: HudProps & { readonly actions: Actions<Action> }): JSX.Element {
  const { seat } = visit;
  if (seat === null) return <Progress visit={visit} />;
  const second = guest?.seat ?? seat;
  return (
    <>
      <Progress visit={visit} />
      <Ping roundTrip={visit.roundTrip} />
      {device.value === 'touch' ? (
        <div class="noodle-thumbs">
          <Pads actions={actions} player={0} side={sideOf(seat)} />
          {guest && <Pads actions={actions} player={1} side={sideOf(second)} />}
        </div>
      ) : (
        visit.table.value.phase === 'countdown' && (
          <div class="noodle-keys">
            <KeyCard player={0} seat={seat} />
            {(guest || device.value === 'keys') && <KeyCard player={1} seat={second} />}
          </div>
        )
      )}
    </>
  );
}
