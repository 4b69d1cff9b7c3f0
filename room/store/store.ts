// What Sala keeps in its data folder. Writing the same thing twice is the same as writing it once.

import type { Logger } from 'pino';
import { ChatLog } from './chat-log.ts';
import { DataFolder } from './data-folder.ts';
import { MapStore } from './published-maps.ts';
import { Ratings } from './ratings.ts';
import { Rounds } from './rounds.ts';
import { RulingStore } from './rulings.ts';

export interface Store {
  readonly data: DataFolder;
  readonly chat: ChatLog;
  readonly maps: MapStore;
  readonly rounds: Rounds;
  readonly ratings: Ratings;
  readonly rulings: RulingStore;
}

export async function openStore(folder: string, log: Logger): Promise<Store> {
  const data = await DataFolder.open(folder, log);
  return {
    data,
    chat: new ChatLog(data),
    maps: new MapStore(data),
    rounds: new Rounds(data, log),
    ratings: new Ratings(data),
    rulings: new RulingStore(data),
  };
}
