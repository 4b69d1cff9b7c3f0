// The numbers that both ends of the protocol rely on.

export const MAX_PACKET_BYTES = 64 * 1024;
export const COMMANDS_PER_SECOND = 120;
export const MAX_NAME_LENGTH = 24;
export const MAX_TITLE_LENGTH = 40;

export const PING_INTERVAL_MS = 1000;
/** After this much silence the other end counts as disconnected. */
export const SILENCE_MS = 3000;
/** A seat and a name are held this long after their key's last message. */
export const HOLD_MS = 60_000;
export const COUNTDOWN_MS = 3000;
/** How long a recovered round waits for its people before it counts down all the same. */
export const RESUME_WAIT_MS = 10_000;
/** The furthest back that a game may look to see what a lagging player saw. */
export const MAX_REWIND_MS = 350;

/** How long the queue of a game with large tables gathers, once enough people are in it. */
export const GATHER_MS = 5000;
/** How long those whom the queue has matched have to get ready. */
export const READY_WITHIN_MS = 15_000;

export const MAX_CHAT_LENGTH = 500;
export const CHAT_BURST = 8;
export const CHAT_LINES_PER_SECOND = 1;
/** The lines that a newcomer is given. */
export const CHAT_HISTORY = 100;
