// Follows an element's size and its screen's density, for whatever must fill it with sharp pixels.

export interface StageSize {
  /** CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** Canvas pixels to a CSS pixel. */
  readonly ratio: number;
}

/** A 4K screen's worth. Beyond it a canvas costs more than the eye gains. */
const MAX_PIXELS = 3840 * 2160;
/** A window that is being dragged is measured once it rests. */
const SETTLE_MS = 120;

function measure({ clientWidth: width, clientHeight: height }: Element): StageSize {
  return { width, height, ratio: Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height))) };
}

export function canvasSize({ width, height, ratio }: StageSize): { width: number; height: number } {
  return { width: Math.round(width * ratio), height: Math.round(height * ratio) };
}

/** Reports the size as soon as there is one, and then each change. Returns the way to stop. */
export function watchSize(element: Element, report: (size: StageSize) => void): () => void {
  const watching = new AbortController();
  let last: StageSize | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function check(): void {
    const size = measure(element);
    if (size.width === 0 || size.height === 0) return;
    if (size.width === last?.width && size.height === last.height && size.ratio === last.ratio) return;
    last = size;
    report(size);
  }

  function changed(): void {
    clearTimeout(timer);
    timer = setTimeout(check, last ? SETTLE_MS : 0);
  }

  // Moving a window to another screen changes its density and not its size.
  function watchDensity(): void {
    const options = { once: true, signal: watching.signal };
    const media = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    media.addEventListener('change', changed, options);
    media.addEventListener('change', watchDensity, options);
  }

  const observer = new ResizeObserver(changed);
  observer.observe(element);
  watchDensity();
  check();
  return () => {
    watching.abort();
    observer.disconnect();
    clearTimeout(timer);
  };
}
