// What Sala keeps in its data folder. Writing the same thing twice is the same as writing it once.

import type { Logger } from 'pino';
import { ChatLog } from './chat-log.ts';
import { CupStore } from './cups.ts';
import { DataFolder } from './data-folder.ts';
import { People } from './people.ts';
import { MapStore } from './published-maps.ts';
import { Ratings } from './ratings.ts';
import { Rounds } from './rounds.ts';
import { SwitchStore } from './switches.ts';

export interface Store {
  readonly data: DataFolder;
  readonly chat: ChatLog;
  readonly maps: MapStore;
  readonly rounds: Rounds;
  readonly cups: CupStore;
  readonly ratings: Ratings;
  readonly people: People;
  readonly switches: SwitchStore;
}

export async function openStore(folder: string, log: Logger): Promise<Store> {
  const data = await DataFolder.open(folder, log);
  const switches = new SwitchStore(data);
  const people = new People(data, switches);
  // It loads them. The data folder has told the host of a refusal.
  await people.saved().catch(() => undefined);
  return {
    data,
    chat: new ChatLog(data, people),
    maps: new MapStore(data),
    rounds: new Rounds(data, people, log),
    cups: new CupStore(data, people),
    ratings: new Ratings(data, people),
    people,
    switches,
  };
}
