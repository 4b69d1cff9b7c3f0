// What one connection may cost the broker. Each is far above what a page or a bot needs.

/** In all, unless the host says otherwise. */
export const MAX_CONNECTIONS = 4096;
export const CONNECT_TIMEOUT_MS = 10_000;
export const MAX_CLIENT_ID_LENGTH = 256;
export const MAX_SUBSCRIPTIONS = 256;
export const MAX_FILTER_LENGTH = 256;
export const MAX_CORRELATION_BYTES = 256;
/** Commands at QoS 2 that wait for their PUBREL. */
export const MAX_UNRELEASED = 1000;
/** Of one inbox. Each is sent a copy of every answer, which one command would otherwise multiply by thousands. */
export const MAX_INBOX_READERS = 64;

/** A WebSocket message is held whole before it is read. It may carry several packets. */
export const MAX_FRAME_BYTES = 256 * 1024;

/** Past either of these, a connection is read no faster. */
export const INBOUND_PACKETS = { perSecond: 1500, burst: 5000 };
export const INBOUND_BYTES = { perSecond: 1024 * 1024, burst: 4 * 1024 * 1024 };

/** The thread's time that a connection may take, and still be served at once. A page takes a tenth of it. */
export const PROMPT_WORK_MS = { perSecond: 20, burst: 10 };
/** The thread's time for all that is past that, together. The rest is kept for the matches. */
export const QUEUED_WORK_MS = { perSecond: 500, burst: 3 };

/** Lines in the log about connections. */
export const WARNINGS = { perSecond: 0.2, burst: 20 };

/** After this much quiet the system asks whether a peer is still there, whatever its MQTT keepalive. */
export const TCP_KEEPALIVE_MS = 60_000;

/** What may wait for a reader, beyond the system's own socket buffer, before it is dropped. */
export const MAX_BACKLOG_BYTES = 1024 * 1024;
/** A small packet costs far more memory than its bytes, so those that wait are also counted. */
export const MAX_BACKLOG_PACKETS = 4096;

/** How long a closing connection has to take what is still waiting for it. */
export const CLOSE_GRACE_MS = 1000;
