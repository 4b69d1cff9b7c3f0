// The page's one way to make a sound. It is silent before the first gesture, while muted and while the
// tab is hidden, and what is played then is dropped, not kept for later.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { Music, Sound } from '#assets/sound.ts';
import { recall, remember } from '#web/storage/storage.ts';
import { Sequencer } from './sequencer.ts';
import { Synth } from './synth.ts';

const MASTER_VOLUME = 0.7;
const MAX_EFFECTS_AT_ONCE = 24;
/** Seconds. A copy of a sound that follows sooner than this, and is no louder, would be lost in the first. */
const MIN_REPEAT = 0.06;
const SEQUENCER_INTERVAL_MS = 100;
const FADE_OUT_MS = 400;

export interface PlayOptions {
  /** From 0 to 1. */
  readonly volume?: number;
  /** From -1, left, to 1, right. */
  readonly pan?: number;
  /** Multiplies every pitch, and may speed the sound up as much. */
  readonly pitch?: number;
}

interface Output {
  readonly context: AudioContext;
  readonly synth: Synth;
  readonly master: GainNode;
}

class Speaker {
  readonly #muted = signal(recall('browser', 'muted') === 'yes');
  readonly muted: ReadonlySignal<boolean> = this.#muted;

  #hushes = 0;
  #output: Output | undefined;
  #effects: Readonly<{ sound: Sound; volume: number; start: number; end: number }>[] = [];

  constructor() {
    for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, () => this.#wake(), true);
    document.addEventListener('visibilitychange', () => this.#wake());
  }

  toggleMute(): void {
    this.#muted.value = !this.#muted.peek();
    remember('browser', 'muted', this.#muted.peek() ? 'yes' : null);
    this.#wake();
  }

  /** Silence, whatever the mute button says. Returns the way to end it. */
  hush(): () => void {
    this.#hushes++;
    this.#wake();
    return () => {
      this.#hushes--;
      this.#wake();
    };
  }

  play(sound: Sound, { volume = 1, pan = 0, pitch = 1 }: PlayOptions = {}): void {
    const output = this.#audible();
    if (!output) return;
    const { context, synth, master } = output;
    const start = context.currentTime;
    this.#effects = this.#effects.filter(({ end }) => end > start);
    const repeat = this.#effects.some(
      (other) => other.sound === sound && other.volume >= volume && start - other.start < MIN_REPEAT,
    );
    if (repeat || this.#effects.length >= MAX_EFFECTS_AT_ONCE) return;

    const level = new GainNode(context, { gain: volume });
    level.connect(new StereoPannerNode(context, { pan: Math.max(-1, Math.min(1, pan)) })).connect(master);
    this.#effects.push({ sound, volume, start, end: synth.play(sound, pitch, level) });
  }

  /** Loops the music whenever sound is possible. Returns the way to stop it. */
  playMusic(music: Music, volume = 1): () => void {
    const sequencer = new Sequencer(music);
    let level: GainNode | undefined;
    const timer = setInterval(() => {
      const output = this.#audible();
      if (!output) return;
      if (!level) {
        level = new GainNode(output.context, { gain: volume });
        level.connect(output.master);
      }
      sequencer.advance(output.synth, level);
    }, SEQUENCER_INTERVAL_MS);

    return () => {
      clearInterval(timer);
      level?.gain.setTargetAtTime(0, level.context.currentTime, FADE_OUT_MS / 5000);
      setTimeout(() => level?.disconnect(), FADE_OUT_MS);
    };
  }

  #wanted(): boolean {
    return !this.#muted.peek() && !document.hidden && this.#hushes === 0;
  }

  #audible(): Output | undefined {
    return this.#wanted() && this.#output?.context.state === 'running' ? this.#output : undefined;
  }

  #wake(): void {
    // Not every key counts as a gesture, and a browser warns of a context that is made too early.
    const allowed = navigator.userActivation?.hasBeenActive ?? true;
    if (this.#wanted() && allowed) this.#output ??= openOutput();
    if (!this.#output) return;
    const { context, master } = this.#output;
    // The clock runs on behind a closed fader, so that no tail of a sound is left to be heard later.
    master.gain.setTargetAtTime(this.#wanted() ? MASTER_VOLUME : 0, context.currentTime, 0.01);
    if (context.state !== 'running') context.resume().catch(() => undefined);
  }
}

function openOutput(): Output {
  const context = new AudioContext();
  const master = new GainNode(context, { gain: MASTER_VOLUME });
  master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  return { context, synth: new Synth(context), master };
}

export const speaker = new Speaker();
