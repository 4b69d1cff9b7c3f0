// The part of negotiator that is used here. Its published types lack `preferred`.

declare module 'negotiator' {
  export default class Negotiator {
    constructor(request: import('node:http').IncomingMessage);
    /** Most wanted first. `preferred` orders those that the client wants equally. */
    encodings(offered: string[], options: { preferred: string[] }): string[];
  }
}
