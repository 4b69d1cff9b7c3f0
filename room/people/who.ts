// The four things that together say who someone is.

import type { People } from '../store/people.ts';
import type { Clients } from './clients.ts';
import type { Names } from './names.ts';
import type { Rulings } from './rulings.ts';

export interface Who {
  /** The keys that have spoken lately. */
  readonly clients: Clients;
  /** The name under which each plays. */
  readonly names: Names;
  /** Everyone who is remembered. */
  readonly people: People;
  /** What the host lets each do. */
  readonly rulings: Rulings;
}
