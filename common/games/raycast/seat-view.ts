// What each seat is sent of a round of Fortaleza, and what anyone may be shown at once.

import type { Outlook, Seen, Sight } from 'sala/game';
import { witnessed } from './hearing.ts';
import { layoutOf } from './layout.ts';
import { areAllies, type RaycastTypes } from './state.ts';
import { type Memory, surroundingsOf } from './surroundings.ts';
import type { PlayerView, RaycastView } from './view.ts';
import type { Point } from './walk.ts';

type Whole = Outlook<RaycastTypes>;

/** What some eyes make of a tick. */
interface Glance {
  readonly state: RaycastView;
  readonly memory: Memory;
  shows(place: Point): boolean;
}

/** By team. Allies see and remember the same, so that is worked out once a tick. */
const teamGlances = new WeakMap<Whole, Glance[]>();

/** The castle with nobody in it. The scores and the kill feed are everyone's, and so is what becomes of a flag. */
function deserted({ map, state, events }: Whole): Seen<RaycastTypes> {
  const { shutDoors, items } = layoutOf(map);
  const flags = state.flags.map((flag) => (flag.status === 'dropped' ? { ...flag, x: null, y: null } : flag));
  return {
    state: { ...state, players: [], doors: shutDoors, items, rockets: [], bodies: [], flags },
    events: events.filter(({ type }) => type === 'killed' || type === 'flag'),
  };
}

/** `me` and their allies are always in it. */
function glance(
  outlook: Whole,
  me: PlayerView,
  eyes: readonly PlayerView[],
  memory: Memory | undefined,
): Glance {
  const whole = outlook.state;
  const ground = { layout: layoutOf(outlook.map), doors: whole.doors };
  const around = surroundingsOf(ground, whole, eyes, memory);
  const shows = (place: Point): boolean => around.vantage.shows(ground, place);
  // The dead are in `bodies`.
  const stands = ({ seat, status }: PlayerView): boolean =>
    status === 'alive' || outlook.events.some((event) => event.type === 'killed' && event.seat === seat);
  const state = {
    players: whole.players.filter((one) => one === me || areAllies(one, me) || (shows(one) && stands(one))),
    scores: whole.scores,
    doors: around.doors,
    items: around.items,
    rockets: whole.rockets.length > 0 ? whole.rockets.filter(shows) : whole.rockets,
    bodies: around.bodies,
    teams: whole.teams,
    flags: whole.flags,
    secondsLeft: whole.secondsLeft,
    overtime: whole.overtime,
  };
  return { state, memory: around.memory, shows };
}

/** Someone who is out sees through their allies, and is no lookout for them. A team that is out sees where it fell. */
function teamGlance(outlook: Whole, me: PlayerView, team: number, memory: Memory | undefined): Glance {
  const glances = teamGlances.get(outlook) ?? [];
  const known = glances[team];
  if (known) return known;
  const members = outlook.state.players.filter((one) => one.team === team);
  const inPlay = members.filter(({ status }) => status !== 'out');
  glances[team] = glance(outlook, me, inPlay.length > 0 ? inPlay : members, memory);
  teamGlances.set(outlook, glances);
  return glances[team];
}

export const sight: Sight<RaycastTypes> = {
  hides: (settings) => settings.sight === 'line',

  seat(outlook, seat, before) {
    const { state: whole, events } = outlook;
    const me = whole.players.find((player) => player.seat === seat);
    if (!me) return deserted(outlook);
    const { state, memory, shows } =
      typeof me.team === 'number'
        ? teamGlance(outlook, me, me.team, before)
        : glance(outlook, me, [me], before);
    const told = events.length > 0 ? witnessed(events, { me, whole, players: state.players, shows }) : events;
    return { state, events: told, memory };
  },

  // With no delay, the table's owner has chosen to show spectators everything.
  spectator: (outlook) => (outlook.settings.delay === 0 ? outlook : deserted(outlook)),
};
