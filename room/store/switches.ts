// What holds for the whole Sala and outlasts a restart. A change holds at once, and its promise says whether it
// reached the disk.

import { randomBytes } from 'node:crypto';
import type { Overview, Switches } from '#common/protocol/console.ts';
import type { DataFolder } from './data-folder.ts';
import type { Statement } from './sqlite.ts';

export interface SwitchValues extends Switches {
  /** Those that are off are kept, so that a later release's new game starts on offer. */
  readonly withdrawnGames: readonly string[];
  readonly dealtTeams: Overview['dealtTeams'];
  /** Random, and this data folder's own. Persons' ids begin with it, and their codes are hashed with it. */
  readonly salt: string;
  /** Something was erased, and the file has not been rewritten since. */
  readonly rewriteDue: boolean;
}

export function newSalt(): string {
  return randomBytes(16).toString('hex');
}

export function saveSwitches(values: Partial<SwitchValues>): Statement[] {
  return Object.entries(values).map(([name, value]) => ({
    sql: 'REPLACE INTO switches VALUES (?, ?)',
    values: [name, JSON.stringify(value)],
  }));
}

export class SwitchStore {
  values: SwitchValues = {
    onlyListed: false,
    generatedNames: false,
    paused: false,
    withdrawnGames: [],
    dealtTeams: [],
    salt: newSalt(),
    rewriteDue: false,
  };

  readonly #data: DataFolder;

  constructor(data: DataFolder) {
    this.#data = data;
  }

  async load(): Promise<void> {
    const rows = await this.#data.query<{ name: string; value: string }>('SELECT name, value FROM switches');
    for (const { name, value } of rows) this.values = { ...this.values, [name]: JSON.parse(value) };
  }

  set(values: Partial<SwitchValues>): Promise<void> {
    this.values = { ...this.values, ...values };
    return this.#data.write(saveSwitches(values));
  }
}
