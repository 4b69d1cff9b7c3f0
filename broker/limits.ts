// What one connection may cost the broker. Each is far above what a page or a bot needs.

export const CONNECT_TIMEOUT_MS = 10_000;
export const MAX_CLIENT_ID_LENGTH = 256;
export const MAX_SUBSCRIPTIONS = 256;
export const MAX_FILTER_LENGTH = 256;

/** A WebSocket message is held whole before it is read. It may carry several packets. */
export const MAX_FRAME_BYTES = 256 * 1024;

/** What may wait for a reader, beyond the system's own socket buffer, before it is dropped. */
export const MAX_BACKLOG_BYTES = 1024 * 1024;
/** A small packet costs far more memory than its bytes, so those that wait are also counted. */
export const MAX_BACKLOG_PACKETS = 4096;

/** How long a closing connection has to take what is still waiting for it. */
export const CLOSE_GRACE_MS = 1000;
