// What the built page mentions, though one of the oldest browsers lacks it, and why that does no harm.

/** A browser without one of these shows the same things, a little more plainly. */
export const PLAINER_STYLES = [
  /^(cursor|resize|scrollbar-color|scrollbar-width|text-wrap)\b/,
  // The margin of printed cards.
  /^@page$/,
  // The hole in a touch button's ring. The build adds a `-webkit-mask` that does the same.
  /^mask: (content-box|exclude)$/,
];

/** Sala, and its libraries but Phaser, use these only where they exist. */
export const GUARDED = [
  '.detached',
  '.getLayoutMap',
  '.moveBefore',
  '.movementX',
  '.requestPointerLock',
  '.stackTraceLimit',
  'Error.captureStackTrace',
  'Symbol.asyncDispose',
  'Symbol.dispose',
  'URL.canParse',
  'document.exitPointerLock',
  'document.pointerLockElement',
  'navigator.wakeLock',
  'requestIdleCallback',
  'setImmediate',
];

/** These are not the browser's members of the same names. */
export const NAMESAKES = ['.displayName', '.equals', '.where'];

/** Phaser probes for these, or has its own of the name, or needs them for video and input, which Sala does not ask of it. */
export const IN_PHASER = [
  '.cancelVideoFrameCallback',
  '.changedTouches',
  '.chunks',
  '.clamp',
  '.div',
  '.environmentMap',
  '.firesTouchEvents',
  '.frameCount',
  '.margin',
  '.marginLeft',
  '.marginTop',
  '.mozFrameDelay',
  '.mozPaintedFrames',
  '.mozPresentedFrames',
  '.mul',
  '.neg',
  '.percent',
  '.requestVideoFrameCallback',
  '.silent',
  '.sourceCapabilities',
  '.totalFrameDelay',
  '.vibrationActuator',
  'document.exitPointerLock',
  'document.pointerLockElement',
  'navigator.getUserMedia',
  'navigator.vibrate',
  'orientation',
  'requestFileSystem',
];
