// What a game's abstract actions are doing, whichever devices feed them. Each has an amount from 0 to 1,
// so that a key, a button and one way of a stick are all alike.

export type ActionsListener<Action> = (action: Action, amount: number, before: number) => void;

export class Actions<Action extends string> {
  readonly #sources = new Map<Action, Map<unknown, number>>();
  readonly #listeners = new Set<ActionsListener<Action>>();

  /** The most that any source gives it. */
  amount(action: Action): number {
    return Math.max(0, ...(this.#sources.get(action)?.values() ?? []));
  }

  /** `source` is anything that tells one feeder from another, such as a finger's control. */
  feed(source: unknown, action: Action, amount: number): void {
    const before = this.amount(action);
    const sources = this.#sources.get(action) ?? new Map<unknown, number>();
    this.#sources.set(action, sources);
    if (amount > 0) sources.set(source, amount);
    else sources.delete(source);
    const now = this.amount(action);
    if (now !== before) for (const listener of this.#listeners) listener(action, now, before);
  }

  release(source: unknown): void {
    for (const action of this.#sources.keys()) this.feed(source, action, 0);
  }

  /** Tells of every change. Returns the way to stop. */
  listen(listener: ActionsListener<Action>): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Tells once of each press, however long it is held. Returns the way to stop. */
  onPress(pressed: (action: Action) => void): () => void {
    return this.listen((action, _, before) => before === 0 && pressed(action));
  }
}
