// What each seat is sent of a round of Fortaleza, and what anyone may be shown at once.

import type { Outlook, Seen, Sight } from '#common/game/contract.ts';
import { witnessed } from './hearing.ts';
import { layoutOf } from './layout.ts';
import type { RaycastTypes } from './state.ts';
import { surroundingsOf } from './surroundings.ts';
import type { PlayerView } from './view.ts';
import type { Point } from './walk.ts';

/** The castle with nobody in it. The scores and the kill feed are everyone's. */
function deserted({ map, state, events }: Outlook<RaycastTypes>): Seen<RaycastTypes> {
  const { shutDoors, items } = layoutOf(map);
  return {
    state: { ...state, players: [], doors: shutDoors, items, rockets: [], bodies: [] },
    events: events.filter(({ type }) => type === 'killed'),
  };
}

export const sight: Sight<RaycastTypes> = {
  hides: (settings) => settings.sight === 'line',

  seat(outlook, seat, memory) {
    const whole = outlook.state;
    const me = whole.players.find((player) => player.seat === seat);
    if (!me) return deserted(outlook);
    const ground = { layout: layoutOf(outlook.map), doors: whole.doors };
    const around = surroundingsOf(ground, whole, me, memory);
    const shows = (place: Point): boolean => around.vantage.shows(ground, place);
    // The dead are in `bodies`.
    const stands = ({ seat, status }: PlayerView): boolean =>
      status === 'alive' || outlook.events.some((event) => event.type === 'killed' && event.seat === seat);
    const players = whole.players.filter((player) => player === me || (shows(player) && stands(player)));
    return {
      state: {
        players,
        scores: whole.scores,
        doors: around.doors,
        items: around.items,
        rockets: whole.rockets.length > 0 ? whole.rockets.filter(shows) : whole.rockets,
        bodies: around.bodies,
        secondsLeft: whole.secondsLeft,
      },
      events:
        outlook.events.length > 0 ? witnessed(outlook.events, { me, whole, players, shows }) : outlook.events,
      memory: around.memory,
    };
  },

  // With no delay, the table's owner has chosen to show spectators everything.
  spectator: (outlook) => (outlook.settings.delay === 0 ? outlook : deserted(outlook)),
};
