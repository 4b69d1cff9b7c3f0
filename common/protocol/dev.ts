// What the server of `sala dev` tells its page, as server-sent events.

export const DEV_EVENTS = 'dev/events';
/** Takes a stack trace, and gives it with the author's own files and lines. */
export const DEV_TRACE = 'dev/trace';

/** After each build: where its files are, or what is wrong with it. */
export type DevNews = { readonly folder: string } | { readonly fault: string };
