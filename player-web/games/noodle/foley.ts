// Gives what happens its sound and its effect. The room's events say what was hit or taken. Jumps,
// landings and swings are read off each ninja as it is drawn, so one's own are heard at once.

import type { Point } from '#assets/noodle/gallery.ts';
import { SOUNDS } from '#assets/noodle/sounds.ts';
import { NINJA, VIEW } from '#common/games/noodle/tuning.ts';
import type { NoodleEvent } from '#common/games/noodle/view.ts';
import { speaker } from '#web/audio/speaker.ts';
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

  constructor(effects: Effects) {
    this.#effects = effects;
  }

  follow(shot: Shot, events: readonly NoodleEvent[], cut: boolean): void {
    const over = shot.over !== null;
    if (cut) {
      this.#traces.clear();
      this.#over = over;
    }
    for (const runner of shot.runners) this.#trace(runner, shot);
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

  #event(event: NoodleEvent, shot: Shot): void {
    if (event.type === 'took') speaker.play(SOUNDS.bowl);
    if (event.type === 'caught') speaker.play(SOUNDS.caught);
    if (event.type === 'summoned') {
      play('pickup', event, shot);
      speaker.play(SOUNDS.warning);
      this.#effects.add(art.impact, event, shot.seconds, 0.8);
    }
    if (event.type !== 'hit' && event.type !== 'punched') return;

    const chest = { x: event.x, y: event.y - NINJA.height / 2 };
    const hard = event.type === 'punched' && !event.softened;
    this.#effects.add(art.impact, chest, shot.seconds, hard ? 1.7 : 1);
    if (event.type === 'hit') play('hit', event, shot);
    else play(hard ? 'punch' : 'dodge', event, shot);
    if (event.type === 'hit' && event.stole) {
      play('steal', event, shot);
      this.#effects.add(text().stolen, chest, shot.seconds);
    } else if (event.type === 'punched' && event.softened) {
      this.#effects.add(text().dodged, chest, shot.seconds);
    }
  }
}

function play(sound: keyof typeof SOUNDS, { x }: Point, { scroll }: Shot, volume = 1): void {
  speaker.play(SOUNDS[sound], { volume, pan: (x - scroll) / VIEW.width - 0.5 });
}
