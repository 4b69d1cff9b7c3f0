// What is left of an event for a seat that did not see it: a sound, with a direction and a rough distance.

import { ahead, distanceBetween, headingOf } from './sight.ts';
import { wirePoint } from './state.ts';
import { EARSHOT, type Noise } from './tuning.ts';
import { DIRECTIONS, type PlayerView, type RaycastEvent, type RaycastView } from './view.ts';
import { middleOf, type Point } from './walk.ts';

type Heard = Extract<RaycastEvent, { type: 'heard' }>;

/** In cells: where each band ends, and where in it a sound is taken to be. */
const BANDS = {
  near: { upTo: 5, typical: 3.5 },
  middling: { upTo: 12, typical: 8 },
  far: { upTo: Infinity, typical: 18 },
} as const;

const SOUNDS = { spawned: 'spawn', took: 'pickup', rattled: 'door' } as const;

function soundFrom(ear: Point, sound: Noise, place: Point): Heard {
  const gap = distanceBetween(ear, place);
  const eighths = Math.round((4 * Math.atan2(ear.y - place.y, place.x - ear.x)) / Math.PI);
  const distance = gap < BANDS.near.upTo ? 'near' : gap < BANDS.middling.upTo ? 'middling' : 'far';
  return { type: 'heard', sound, direction: DIRECTIONS[eighths & 7] ?? 'east', distance };
}

/** Where it seems to come from. */
export function placeHeard(ear: Point, { direction, distance }: Heard): Point {
  return ahead(ear, headingOf(45 * DIRECTIONS.indexOf(direction)), BANDS[distance].typical);
}

export interface Witness {
  readonly me: PlayerView;
  readonly whole: RaycastView;
  /** Those of `whole` whom it sees. */
  readonly players: readonly PlayerView[];
  shows(place: Point): boolean;
}

export function witnessed(
  events: readonly RaycastEvent[],
  { me, whole, players, shows }: Witness,
): RaycastEvent[] {
  const told: RaycastEvent[] = [];
  const seen = (seat: number): PlayerView | undefined => players.find((player) => player.seat === seat);
  const hear = (sound: Noise, place: Point | undefined): void => {
    if (place && distanceBetween(me, place) <= EARSHOT[sound]) told.push(soundFrom(me, sound, place));
  };
  const hearSeat = (sound: Noise, seat: number): void =>
    hear(
      sound,
      whole.players.find((player) => player.seat === seat),
    );

  for (const event of events) {
    switch (event.type) {
      case 'trod':
        if (!seen(event.seat)) hearSeat('step', event.seat);
        break;
      case 'fired': {
        const shooter = seen(event.seat);
        if (!shooter) hearSeat(event.weapon, event.seat);
        if (shooter === me || shows(event)) told.push(event);
        else if (shooter) told.push({ ...event, x: shooter.x, y: shooter.y, struck: 'nothing' });
        break;
      }
      case 'hurt': {
        const victim = seen(event.seat);
        if (!victim && event.by !== me.seat) hearSeat('hurt', event.seat);
        else if (shows(event)) told.push(event);
        else told.push({ ...event, ...wirePoint(placeHeard(me, soundFrom(me, 'hurt', event))) });
        break;
      }
      case 'flag':
        told.push(event);
        break;
      case 'killed':
        told.push(event);
        if (!seen(event.seat)) hearSeat('death', event.seat);
        break;
      case 'spawned':
      case 'took':
      case 'rattled':
        if (seen(event.seat)) told.push(event);
        else hearSeat(SOUNDS[event.type], event.seat);
        break;
      case 'exploded':
        if (shows(event)) told.push(event);
        else hear('blast', event);
        break;
      case 'opened':
      case 'closing': {
        const door = whole.doors[event.door];
        if (door && shows(middleOf(door))) told.push(event);
        else hear('door', door && middleOf(door));
      }
    }
  }
  return told;
}
