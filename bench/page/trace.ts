// Reads from a trace what each frame cost the page's main thread, in that thread's own CPU time.

export const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8.execute'];
/** Every way into script. They nest, and hold the collections and the layouts that script brings about. */
const SCRIPT = /^(FunctionCall|RunMicrotasks|EvaluateScript|FireAnimationFrame|TimerFire|EventDispatch)$/;

/** Times are in microseconds: `ts` by the clock, and `tts` and `tdur` in CPU. */
export interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly tts?: number;
  readonly tdur?: number;
  readonly args?: { readonly data?: { readonly message?: string } };
}

/** In milliseconds, from one of the probe's marks to the next. */
export interface Frame {
  /** The size of Fortaleza's picture, and empty in another game. */
  readonly picture: string;
  readonly script: number;
  /** With style, layout and drawing. */
  readonly thread: number;
  readonly elapsed: number;
}

export function framesOf(events: readonly TraceEvent[]): Frame[] {
  const pictureOf = ({ args }: TraceEvent): string | undefined =>
    /^frame (.*)/.exec(args?.data?.message ?? '')?.[1];
  const marked = events.find((event) => pictureOf(event) !== undefined);
  const own = events.filter(({ pid, tid }) => pid === marked?.pid && tid === marked.tid);
  const frames: Frame[] = [];
  let [script, countedTo] = [0, 0];
  let last: { ts: number; tts: number } | undefined;
  for (const event of own.sort((a, b) => a.ts - b.ts)) {
    const { name, ts, tts, tdur = 0 } = event;
    if (tts === undefined) continue;
    const picture = pictureOf(event);
    if (picture !== undefined) {
      if (last) {
        const [thread, elapsed] = [(tts - last.tts) / 1000, (ts - last.ts) / 1000];
        frames.push({ picture, script: script / 1000, thread, elapsed });
      }
      [last, script] = [{ ts, tts }, 0];
    } else if (SCRIPT.test(name) && tts + tdur > countedTo) {
      script += tts + tdur - Math.max(tts, countedTo);
      countedTo = tts + tdur;
    }
  }
  return frames;
}
