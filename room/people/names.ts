// Who holds which name.

import { MAX_NAME_LENGTH } from '#common/protocol/limits.ts';

interface Holder {
  name?: string;
}

export class Names {
  readonly #holders = new Map<string, Holder>();

  isFree(name: string, asker: Holder): boolean {
    return (this.#holders.get(fold(name)) ?? asker) === asker;
  }

  /** The name itself if it is free, and otherwise "Ana 2", "Ana 3" and so on. */
  nearest(name: string, asker: Holder): string {
    let free = name;
    for (let count = 2; !this.isFree(free, asker); count++) {
      const suffix = ` ${count}`;
      free = [...name].slice(0, MAX_NAME_LENGTH - suffix.length).join('') + suffix;
    }
    return free;
  }

  /** Frees the name that they had. */
  give(holder: Holder, name: string | undefined): void {
    if (holder.name !== undefined) this.#holders.delete(fold(holder.name));
    holder.name = name;
    if (name !== undefined) this.#holders.set(fold(name), holder);
  }
}

/** Names that differ only in letter case, width, spacing or invisible marks are one name. */
function fold(name: string): string {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return plain.replace(/\s+/g, ' ').trim().toLowerCase().toUpperCase();
}
