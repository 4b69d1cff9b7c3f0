// Which sound each piece of news makes, and how it reaches an ear some way off.

import type { SOUNDS } from '#assets/raycast/sounds.ts';
import { placeHeard } from '#common/games/raycast/hearing.ts';
import type { ItemKind } from '#common/games/raycast/map.ts';
import { distanceBetween } from '#common/games/raycast/sight.ts';
import { EARSHOT } from '#common/games/raycast/tuning.ts';
import type { RaycastView } from '#common/games/raycast/view.ts';
import { middleOf, type Point } from '#common/games/raycast/walk.ts';
import { bearing, type Pose } from './bearing.ts';
import type { News } from './news.ts';
import { teamAt } from './sides.ts';

type SoundName = keyof typeof SOUNDS;

export interface Cue {
  readonly sound: SoundName;
  /** Without a place it is the listener's own. */
  readonly at?: Point;
}

/** The cells over which a sound fades to nothing. */
const CARRIES: Partial<Record<SoundName, number>> = EARSHOT;
const USUALLY_CARRIES = 14;
/** Your own feet must not drown an opponent's. */
const OWN_STEP_VOLUME = 0.35;

const PICKUPS: Readonly<Record<ItemKind, SoundName>> = {
  food: 'heal',
  medkit: 'heal',
  blood: 'heal',
  bullets: 'bullets',
  machine_gun: 'weapon',
  chain_gun: 'weapon',
  rocket_launcher: 'weapon',
  key: 'key',
  cross: 'treasure',
  cup: 'treasure',
  chest: 'treasure',
  crown: 'treasure',
};

export function cueFor(news: News, view: RaycastView, listener?: number): Cue | undefined {
  const { players, doors } = view;
  function fromPlayer(sound: SoundName, seat: number): Cue | undefined {
    const at = players.find((player) => player.seat === seat);
    return seat === listener ? { sound } : at && { sound, at };
  }
  function fromDoor(sound: SoundName, index: number): Cue | undefined {
    const door = doors[index];
    return door && { sound, at: middleOf(door) };
  }

  switch (news.type) {
    case 'shot':
      return { sound: news.weapon };
    case 'drew':
      return { sound: 'draw' };
    case 'stepped':
      return fromPlayer('step', news.seat);
    case 'fired':
      return news.seat === listener ? undefined : fromPlayer(news.weapon, news.seat);
    case 'hurt':
      return news.by === listener && news.seat !== listener
        ? { sound: 'hit' }
        : fromPlayer('hurt', news.seat);
    case 'killed':
      return news.by === listener && news.seat !== listener
        ? { sound: 'kill' }
        : fromPlayer('death', news.seat);
    case 'spawned':
      return fromPlayer('spawn', news.seat);
    case 'exploded':
      return { sound: 'blast', at: news };
    case 'took':
      return fromPlayer(PICKUPS[news.kind], news.seat);
    case 'opened':
      if (news.unlocked) return fromDoor('unlock', news.door);
      return fromDoor(doors[news.door]?.kind === 'secret_wall' ? 'secret' : 'door', news.door);
    case 'closing':
      return fromDoor('shut', news.door);
    case 'rattled':
      return fromDoor('rattle', news.door);
    case 'heard': {
      const ear = players.find((player) => player.seat === listener);
      return ear && { sound: news.sound === 'pickup' ? 'bullets' : news.sound, at: placeHeard(ear, news) };
    }
    case 'flag': {
      const own = news.team === teamAt(view, listener ?? null);
      if (news.what === 'taken') return { sound: own ? 'flag_stolen' : 'flag_seized' };
      return { sound: news.what === 'captured' && own ? 'flag_lost' : `flag_${news.what}` };
    }
    // Those who are in view have their footfalls from the page.
    case 'trod':
      return undefined;
  }
}

export function heardFrom(ear: Pose, { sound, at }: Cue): { volume: number; pan: number } {
  if (!at) return { volume: sound === 'step' ? OWN_STEP_VOLUME : 1, pan: 0 };
  const away = distanceBetween(ear, at);
  const volume = Math.max(0, 1 - away / (CARRIES[sound] ?? USUALLY_CARRIES)) ** 2;
  // What is very near is in both ears.
  return { volume, pan: 0.85 * Math.min(1, away) * Math.sin((bearing(ear, at) * Math.PI) / 180) };
}
