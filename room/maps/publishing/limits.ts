// What publishing may cost a server. Maps are read on the thread that runs the matches.

/** The largest map in Sala's own formats is half of this. */
export const MAX_UPLOAD_BYTES = 128 * 1024;
/** A hundred cities take 1,100, and a grid in Sala's format 1. */
export const MAX_UPLOAD_VALUES = 5000;

export interface PublishLimits {
  readonly maps: number;
  readonly mapsPerAuthor: number;
  /** For the whole server, since anyone can make up another secret. */
  readonly uploadsPerSecond: number;
  readonly uploadBurst: number;
}

export const PUBLISH_LIMITS: PublishLimits = {
  maps: 200,
  mapsPerAuthor: 20,
  uploadsPerSecond: 1,
  uploadBurst: 40,
};
