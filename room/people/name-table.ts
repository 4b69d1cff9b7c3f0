// Who holds which name. One person may hold a name many times over, and no two persons hold one.

import { MAX_NAME_LENGTH } from '#common/protocol/limits.ts';
import { nameKeys } from '#common/protocol/name-keys.ts';

export interface Holding {
  readonly person: string;
  readonly name: string;
}

export class NameTable<Holder> {
  readonly #holdings = new Map<Holder, Holding & { readonly keys: readonly string[] }>();
  readonly #byKey = new Map<string, Set<Holding>>();

  isFree(name: string, person: string | undefined): boolean {
    const holdings = nameKeys(name).flatMap((key) => [...(this.#byKey.get(key) ?? [])]);
    return holdings.every((holding) => holding.person === person);
  }

  /** The name itself if it is free, and otherwise "Ana 2", "Ana 3" and so on. */
  nearest(name: string, person: string): string {
    let free = name;
    for (let count = 2; !this.isFree(free, person); count++) {
      const suffix = ` ${count}`;
      free = [...name].slice(0, MAX_NAME_LENGTH - suffix.length).join('') + suffix;
    }
    return free;
  }

  /** Frees the name that the holder had. */
  set(holder: Holder, holding: Holding | undefined): void {
    const former = this.#holdings.get(holder);
    if (former?.name === holding?.name && former?.person === holding?.person) return;
    this.#holdings.delete(holder);
    for (const key of former?.keys ?? []) {
      const holdings = this.#byKey.get(key);
      if (former && holdings?.delete(former) && holdings.size === 0) this.#byKey.delete(key);
    }
    if (!holding) return;
    const held = { ...holding, keys: nameKeys(holding.name) };
    this.#holdings.set(holder, held);
    for (const key of held.keys) this.#byKey.set(key, (this.#byKey.get(key) ?? new Set<Holding>()).add(held));
  }
}
