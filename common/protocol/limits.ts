// The numbers that both ends of the protocol rely on.

export const MAX_PACKET_BYTES = 64 * 1024;
/** For each direction of an MQTT 5 connection. */
export const MAX_TOPIC_ALIASES = 8;
export const COMMANDS_PER_SECOND = 120;
/** For all the keys that share a connection. Twice as many may come at once. */
export const CONNECTION_COMMANDS_PER_SECOND = 1200;
/** For each of a match's JSON feeds: ten views of 50 KB. Those on the shipped maps are under half that size. */
export const FEED_BYTES_A_SECOND = 500_000;
export const MIN_INBOX_LENGTH = 8;
/** The least that `maxBytes` may be. It holds `joined`, `brief`, and an error with the start of its message. */
export const MIN_ANSWER_BYTES = 150;
export const MAX_NAME_LENGTH = 24;
export const MAX_TITLE_LENGTH = 40;

export const PING_INTERVAL_MS = 1000;
/** After this much silence the other end counts as disconnected. */
export const SILENCE_MS = 3000;
/** A seat and a name are held this long after their key's last message. */
export const HOLD_MS = 60_000;
/** How long a waiting table stays open after its last person has timed out, so that its invitation still works. */
export const EMPTY_TABLE_MS = 15 * 60_000;
/** How long a table that starts when it is full gives everyone to read a result, once one of them is ready. */
export const REMATCH_WAIT_MS = 15_000;

export const COUNTDOWN_MS = 3000;
/** How long a recovered round waits for its people before it counts down all the same. */
export const RESUME_WAIT_MS = 10_000;
/** The furthest back that a game may look to see what a lagging player saw. */
export const MAX_REWIND_MS = 350;

/** How long the queue of a game with large tables gathers, once enough people are in it. */
export const GATHER_MS = 5000;
/** How long those whom the queue has matched have to get ready. */
export const READY_WITHIN_MS = 15_000;
/** How long someone who does nothing may keep another player, who is ready, waiting. */
export const IDLE_MS = 60_000;

/** A round with a shorter time limit is not rated. */
export const RATED_TIME_LIMIT_SECONDS = 60;
/** Nor is one that a forfeit ends this soon. */
export const EARLY_FORFEIT_SECONDS = 10;
/** Times that someone may sit down in one round, the first deal included. It bounds the result. */
export const MAX_STINTS = 100;

/** How long a mark stands, and the least time between two of one player's. */
export const MARK_SECONDS = 12;
export const MARK_REST_SECONDS = 0.5;
/** Of a mark's `x` and `y`. No map is as large. */
export const MAX_COORDINATE = 100_000;

export const MAX_CHAT_LENGTH = 500;
export const CHAT_BURST = 8;
export const CHAT_LINES_PER_SECOND = 1;
/** For all the keys that share a connection. */
export const CONNECTION_CHAT_LINES = { perSecond: 4, burst: 32 };
/** From everyone together, since each of the lobby's lines goes to every idle page. */
export const LOBBY_CHAT_LINES = { perSecond: 20, burst: 200 };
/** The lines that a newcomer is given. */
export const CHAT_HISTORY = 100;

/** Keys that the room knows at once. Past it, a new key takes the place of one that has gone silent. */
export const MAX_KEYS = 10_000;
/** The list of those online goes to everyone, so it stops at the names that came first. */
export const MAX_LISTED_NAMES = 2000;
/** Matches at once, not counting the main tables. */
export const MAX_MATCHES = 500;
/** Matches that one key may create, at once and then in each minute. */
export const CREATES_PER_MINUTE = 30;
/** How long a player whom the owner removed is kept from that table. */
export const KICKED_FOR_MS = 60_000;

/** Persons that a Sala remembers. Past it newcomers can play, but get no rating and no code. */
export const MAX_PEOPLE = 50_000;
/** Names in one `roster`. */
export const MAX_ROSTER = 500;

/** People in one cup, and the rounds that its host may list. */
export const MAX_CUP_PEOPLE = 500;
export const MAX_CUP_ROUNDS = 30;
/** How long a cup's first draw is shown, if the host starts the other rounds. */
export const FIRST_DRAW_SECONDS = 8;
/** How long a cup's table waits for someone, and how long they may be silent before the draw leaves them out. */
export const CUP_GRACE_MS = 15_000;
/** How long a table of a cup or of the ladder shows its result before its players move on. */
export const MOVE_ON_MS = 7000;
/** The ladder's tables at once, in all games together. */
export const LADDER_TABLES = 8;
