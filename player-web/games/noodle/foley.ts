// Gives what happens its sound and its effect. The room's events say what was hit or taken. Jumps,
// landings, swings and the hero's punch are read off the picture, so they are heard as they are seen.

import { speaker } from 'sala/page';
import type { Point } from '#assets/noodle/gallery.ts';
import { SOUNDS } from '#assets/noodle/sounds.ts';
import { NINJA, VIEW } from '#common/games/noodle/tuning.ts';
import type { NoodleEvent } from '#common/games/noodle/view.ts';
import { art } from './art.ts';
import { text } from './hud/text.ts';
import { peril } from './scene/cast.ts';
import type { Effects } from './scene/effects.ts';
import type { Runner, Shot } from './shot.ts';

/** Street between two puffs of dust. */
const PUFF_SPACING = 150;
const GROWL_AT = 0.5;

interface Trace {
  readonly runner: Runner;
  readonly peril: number;
  /** The most that have been shown. A correction may take one back, and it must not sound twice. */
  readonly jumps: number;
  readonly swings: number;
}

export class Foley {
  readonly #effects: Effects;
  readonly #traces = new Map<number, Trace>();
  #over = false;
  /** The tick of the last punch that was shown. */
  #punchedAt: number | undefined;

  constructor(effects: Effects) {
    this.#effects = effects;
  }

  follow(shot: Shot, events: readonly NoodleEvent[], cut: boolean): void {
    const over = shot.over !== null;
    if (cut) {
      this.#traces.clear();
      this.#over = over;
      this.#punchedAt = undefined;
    }
    for (const runner of shot.runners) this.#trace(runner, shot);
    if (!over) this.#punch(shot, cut);
    for (const event of events) this.#event(event, shot);
    if (over && !this.#over && shot.state.ending === 'finish') speaker.play(SOUNDS.finish);
    if (over && !this.#over && shot.state.ending === 'samurai') speaker.play(SOUNDS.caught);
    this.#over = over;
  }

  #trace(runner: Runner, shot: Shot): void {
    const before = this.#traces.get(runner.seat);
    const jumps = Math.max(runner.jumps, before?.jumps ?? 0);
    const swings = Math.max(runner.swings, before?.swings ?? 0);
    const danger = peril(runner, shot.scroll);
    this.#traces.set(runner.seat, { runner, jumps, swings, peril: danger });
    if (!before) return;

    const volume = runner.mine ? 1 : 0.5;
    if (swings > before.swings) play('swing', runner, shot, volume);
    if (jumps > before.jumps) {
      play('jump', runner, shot, volume);
      this.#effects.add(art.dust, before.runner, shot.seconds);
    } else if (runner.grounded && !before.runner.grounded) {
      play('land', runner, shot, volume);
      this.#effects.add(art.dust, runner, shot.seconds, 1.3);
      this.#effects.land(runner.seat, shot.seconds);
    } else if (
      runner.grounded &&
      Math.floor(runner.x / PUFF_SPACING) !== Math.floor(before.runner.x / PUFF_SPACING)
    ) {
      this.#effects.add(art.dust, runner, shot.seconds, 0.6);
    }
    if (runner.mine && danger >= GROWL_AT && before.peril < GROWL_AT) play('growl', runner, shot);
  }

  #punch(shot: Shot, cut: boolean): void {
    const { sumashu, runners, tick, seconds } = shot;
    if (!sumashu || tick < sumashu.lands || sumashu.lands === this.#punchedAt) return;
    this.#punchedAt = sumashu.lands;
    if (cut) return;
    for (const target of runners.filter(({ seat }) => sumashu.targets.includes(seat))) {
      this.#effects.add(art.impact, chestOf(target), seconds, 1.7);
      play('punch', target, shot);
    }
  }

  #event(event: NoodleEvent, shot: Shot): void {
    if (event.type === 'took') speaker.play(SOUNDS.bowl);
    if (event.type === 'caught') speaker.play(SOUNDS.caught);
    if (event.type === 'summoned') {
      play('pickup', event, shot);
      speaker.play(SOUNDS.warning);
      this.#effects.add(art.impact, event, shot.seconds, 0.8);
    }
    if (event.type === 'hit') {
      play('hit', event, shot);
      this.#effects.add(art.impact, chestOf(event), shot.seconds);
    }
    if (event.type === 'hit' && event.stole) {
      play('steal', event, shot);
      this.#effects.add(text().stolen, chestOf(event), shot.seconds);
    }
    if (event.type === 'punched' && event.softened) {
      play('dodge', event, shot);
      this.#effects.add(text().dodged, chestOf(event), shot.seconds);
    }
  }
}

function chestOf({ x, y }: Point): Point {
  return { x, y: y - NINJA.height / 2 };
}

function play(sound: keyof typeof SOUNDS, { x }: Point, { scroll }: Shot, volume = 1): void {
  speaker.play(SOUNDS[sound], { volume, pan: (x - scroll) / VIEW.width - 0.5 });
}
