// Turns a sound's layers into WebAudio nodes, which free themselves when they have played.

import type { Layer, Sound, Sweep } from '#assets/sound.ts';

const CONCERT_A = 440;
const CLICKLESS_ATTACK = 0.004;
/** An exponential ramp cannot reach zero, so it ends at this share of the peak. */
const INAUDIBLE = 0.002;

export interface Strike {
  /** On the context's clock. */
  readonly at: number;
  /** Multiplies every pitch. */
  readonly pitch: number;
  /** Seconds added to each layer's hold. */
  readonly hold: number;
}

function sweep(param: AudioParam, hertz: Sweep, ratio: number, start: number, end: number): void {
  const [from, to] = typeof hertz === 'number' ? [hertz, hertz] : hertz;
  param.setValueAtTime(from * ratio, start);
  if (to !== from) param.exponentialRampToValueAtTime(Math.max(to * ratio, 1), end);
}

function timesOf(layer: Layer, { at, hold }: Strike): Record<'start' | 'peak' | 'fall' | 'end', number> {
  const start = at + (layer.delay ?? 0);
  const peak = start + (layer.attack ?? CLICKLESS_ATTACK);
  const fall = peak + (layer.hold ?? 0) + hold;
  return { start, peak, fall, end: fall + layer.decay };
}

export class Synth {
  readonly context: BaseAudioContext;
  readonly #noise: AudioBuffer;
  /** Null for a sound that has been played only once, since a game may make a new one each time. */
  readonly #recordings = new WeakMap<Sound, { buffer?: AudioBuffer } | null>();

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = this.#noise.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  }

  /** Returns when the sound will have ended. */
  strike(sound: Sound, strike: Strike, output: AudioNode): number {
    return Math.max(strike.at, ...sound.map((layer) => this.#layer(layer, strike, output)));
  }

  /** Likewise, at once. A sound that comes again and again is played from a recording, which takes one node. */
  play(sound: Sound, pitch: number, output: AudioNode): number {
    const { context } = this;
    const known = this.#recordings.get(sound);
    if (!known) this.#recordings.set(sound, known === null ? this.#record(sound) : null);
    if (!known?.buffer) return this.strike(sound, { at: context.currentTime, pitch, hold: 0 }, output);
    const source = new AudioBufferSourceNode(context, { buffer: known.buffer, playbackRate: pitch });
    source.connect(output);
    source.start();
    return context.currentTime + known.buffer.duration / pitch;
  }

  #record(sound: Sound): { buffer?: AudioBuffer } {
    const { sampleRate } = this.context;
    const strike = { at: 0, pitch: 1, hold: 0 };
    const seconds = Math.max(CLICKLESS_ATTACK, ...sound.map((layer) => timesOf(layer, strike).end));
    const studio = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
    this.strike(sound, strike, studio.destination);
    const recording = {};
    void studio.startRendering().then((buffer) => Object.assign(recording, { buffer }));
    return recording;
  }

  #layer(layer: Layer, strike: Strike, output: AudioNode): number {
    const { context } = output;
    const { start, peak, fall, end } = timesOf(layer, strike);
    if (layer.gain <= 0) return start;

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(layer.gain, peak)
      .setValueAtTime(layer.gain, fall)
      .exponentialRampToValueAtTime(layer.gain * INAUDIBLE, end);
    envelope.connect(output);

    let source: AudioScheduledSourceNode;
    if (layer.wave === 'noise') {
      source = new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
    } else {
      const oscillator = new OscillatorNode(context, { type: layer.wave });
      sweep(oscillator.frequency, layer.pitch ?? CONCERT_A, strike.pitch, start, end);
      source = oscillator;
    }

    if (layer.filter) {
      const filter = new BiquadFilterNode(context, { type: layer.filter.type, Q: layer.filter.q ?? 1 });
      sweep(filter.frequency, layer.filter.cutoff, 1, start, end);
      source.connect(filter).connect(envelope);
    } else {
      source.connect(envelope);
    }
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(end);
    return end;
  }
}
