// The shape of plain data, gathered from many samples: a line for each path, with its types.

export class Shape {
  readonly #types = new Map<string, Set<string>>();
  /** How many values each path has had, and how many of them were objects. */
  readonly #values = new Map<string, number>();
  readonly #objects = new Map<string, number>();

  /** Takes it as JSON would keep it. Lists, and records with numbers for keys, have one path for all their items. */
  add(value: unknown, path = '$'): void {
    if (value === undefined) return;
    const type = value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value;
    this.#types.set(path, (this.#types.get(path) ?? new Set()).add(type));
    count(this.#values, path);
    if (type === 'object') count(this.#objects, path);
    if (type !== 'object' && type !== 'list') return;
    for (const [key, item] of Object.entries(value as object))
      this.add(item, /^\d+$/.test(key) ? `${path}[]` : `${path}.${key}`);
  }

  toString(): string {
    const lines = [...this.#types].map(
      ([path, types]) => `${path}${this.#isRequired(path) ? '' : '?'}: ${[...types].sort().join(' | ')}\n`,
    );
    return lines.sort().join('');
  }

  /** Where `other` has what this never has, or lacks what this always has. */
  misfits(other: Shape): string[] {
    const strange = [...other.#types].flatMap(([path, types]) =>
      [...types].filter((type) => !this.#types.get(path)?.has(type)).map((type) => `${path} is a ${type}`),
    );
    const missing = [...this.#types.keys()].filter(
      (path) => this.#isRequired(path) && !other.#isRequired(path),
    );
    return [...strange, ...missing.map((path) => `${path} is missing`)];
  }

  #isRequired(path: string): boolean {
    if (!path.includes('.') || path.endsWith(']')) return true;
    return this.#values.get(path) === this.#objects.get(path.slice(0, path.lastIndexOf('.')));
  }
}

function count(counts: Map<string, number>, path: string): void {
  counts.set(path, (counts.get(path) ?? 0) + 1);
}
