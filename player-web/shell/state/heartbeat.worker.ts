// A hidden tab's timers slow to one a minute, which would cost its seat. A worker's do not.

const BEAT_MS = 250;

setInterval(() => postMessage(Date.now()), BEAT_MS);
