// What a player is shown through walls: their allies, the flags, and the places that their team has pointed out.

import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from 'sala/game';
import { placeOfFlag } from '#common/games/raycast/flags.ts';
import { canSee, distanceBetween } from '#common/games/raycast/sight.ts';
import { areAllies } from '#common/games/raycast/state.ts';
import type { Point } from '#common/games/raycast/walk.ts';
import { bearing } from '../bearing.ts';
import type { Bout, Moment } from '../bout.ts';
import { focalFor } from '../render/screen.ts';
import { SeatMark } from '../seat-mark.tsx';
import { flagsOf } from '../sides.ts';
import { useMoment } from './hooks.ts';
import { FlagIcon, Icon } from './pixels.tsx';

/** Cells above the floor at which each kind stands, and the least distance that its height is worked out for. */
const LIFTS = { ally: 1.02, flag: 0.9, mark: 0.35 } as const;
const NEAREST = 1.6;
/** Of the view's width: how far from the middle a flag or a mark is shown when it is beside or behind the player. */
const RIM = 0.45;

interface BeaconProps {
  readonly bout: Bout;
  readonly kind: keyof typeof LIFTS;
  place(moment: Moment): Point | undefined;
  readonly children: ComponentChildren;
}

/** It is moved with every frame, without being drawn again. */
function Beacon({ bout, kind, place, children }: BeaconProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      bout.moment.subscribe((moment) => {
        const [element, at, { camera, ground }] = [root.current, place(moment), moment];
        if (!element?.parentElement) return;
        element.hidden = !at;
        if (!at) return;
        const { clientWidth: width, clientHeight: height } = element.parentElement;
        const turn = (clamp(bearing(camera, at), -89, 89) * Math.PI) / 180;
        const focal = focalFor(width, height);
        const across = focal * Math.tan(turn);
        const aside = Math.abs(across) > RIM * width;
        const depth = Math.max(NEAREST, distanceBetween(camera, at) * Math.cos(turn));
        const down = aside ? 0 : ((camera.eye - LIFTS[kind]) * focal) / depth;
        element.style.translate = `${clamp(across, -RIM * width, RIM * width)}px ${down}px`;
        element.dataset.where = aside
          ? across < 0
            ? 'left'
            : 'right'
          : canSee(ground, camera, at)
            ? 'seen'
            : 'hidden';
      }),
    [bout, kind, place],
  );
  return (
    <div ref={root} class="raycast-beacon" data-kind={kind}>
      {children}
    </div>
  );
}

/** One's own flag is pointed to at home only while there is another to bring to it. */
function placeOfBeacon({ state, subject }: Moment, team: number): Point | undefined {
  const flag = flagsOf(state)[team];
  if (!flag || !subject) return undefined;
  const carrying = flagsOf(state).some(({ carrier }) => carrier === subject.seat);
  if (flag.status === 'home' && team === subject.team && !carrying) return undefined;
  return placeOfFlag(flag);
}

export function Beacons({ bout }: { readonly bout: Bout }): JSX.Element {
  const allies = useMoment(bout, ({ state, subject }) =>
    state.players
      .filter(
        (one) => subject && one.seat !== subject.seat && one.status === 'alive' && areAllies(one, subject),
      )
      .map(({ seat, team }) => ({
        seat,
        team,
        flag: flagsOf(state).find(({ carrier }) => carrier === seat)?.team,
      })),
  );
  const teams = useMoment(bout, ({ state }) => flagsOf(state).map(({ team }) => team));
  return (
    <div class="raycast-beacons" aria-hidden="true">
      {teams.map((team) => (
        <Beacon key={`flag ${team}`} bout={bout} kind="flag" place={(moment) => placeOfBeacon(moment, team)}>
          <FlagIcon team={team} />
        </Beacon>
      ))}
      {allies.map(({ seat, team, flag }) => (
        <Beacon
          key={seat}
          bout={bout}
          kind="ally"
          place={({ state }) => state.players.find((one) => one.seat === seat)}
        >
          {flag !== undefined && <FlagIcon team={flag} />}
          <bdi class="clipped">{bout.nameOf(seat)}</bdi>
          <SeatMark seat={seat} team={team} />
        </Beacon>
      ))}
      {bout.marks.marks.value.map((mark) => (
        <Beacon key={`mark ${mark.seat} ${mark.tick}`} bout={bout} kind="mark" place={() => mark}>
          <bdi class="clipped">{bout.nameOf(mark.seat)}</bdi>
          <Icon name="pin" />
        </Beacon>
      ))}
    </div>
  );
}
