// Who receives each of the room's topics. The read rules live here and nowhere else: an exact
// subscription is granted only for a readable topic, and a wildcard reaches public topics only.

import { inboxName, MAX_PUBLIC_LEVELS, topicAccess, topics } from '#common/protocol/topics.ts';
import { FilterTree, hasWildcard } from './filter-tree.ts';
import { MAX_FILTER_LENGTH, MAX_INBOX_READERS, MAX_SUBSCRIPTIONS } from './limits.ts';
import { because, type Reason } from './mqtt/reasons.ts';

const BAD_FILTER = because(
  'badFilter',
  `a filter has 1 to ${MAX_FILTER_LENGTH} characters, a wildcard is a whole level, and # is the last`,
);
const BAD_INBOX = because('notAuthorised', "an inbox's name is 8 to 64 of A-Z a-z 0-9 _ -");
const SHARED = because('noSharedSubscriptions', 'Sala has no shared subscriptions');
const UNREADABLE = because(
  'notAuthorised',
  'clients read only public topics, and an inbox by its exact name',
);
const TOO_MANY = because('quotaExceeded', `a connection may have ${MAX_SUBSCRIPTIONS} subscriptions`);
const CROWDED = because('quotaExceeded', `an inbox may have ${MAX_INBOX_READERS} readers`);
const NOT_SUBSCRIBED = because('noSubscriptionExisted', 'there was no such subscription');
const MISPLACED_WILDCARD = /[^/][+#]|\+[^/]|#./s;

function filterRefusal(filter: string): Reason | undefined {
  if (filter === '' || filter.length > MAX_FILTER_LENGTH || MISPLACED_WILDCARD.test(filter))
    return BAD_FILTER;
  if (filter.startsWith('$')) return filter.startsWith('$share/') ? SHARED : UNREADABLE;
  if (filter.startsWith(topics.inbox('')) && !hasWildcard(filter) && !inboxName(filter)) return BAD_INBOX;
  return hasWildcard(filter) || ['public', 'exact'].includes(topicAccess(filter)) ? undefined : UNREADABLE;
}

/** A deeper filter than any public topic, with its `#`, is granted and not indexed: each level would cost memory. */
function canMatch(filter: string): boolean {
  return filter.split('/', MAX_PUBLIC_LEVELS + 2).length <= MAX_PUBLIC_LEVELS + 1;
}

export class Subscribers<T> {
  readonly #byTopic = new Map<string, Set<T>>();
  readonly #byWildcard = new FilterTree<T>();
  readonly #filters = new Map<T, Set<string>>();

  subscribe(reader: T, filter: string): Reason | undefined {
    const filters = this.#filters.get(reader) ?? new Set();
    if (filters.has(filter)) return undefined;
    const refusal = filters.size >= MAX_SUBSCRIPTIONS ? TOO_MANY : filterRefusal(filter);
    if (refusal) return refusal;
    const crowded = (this.#byTopic.get(filter)?.size ?? 0) >= MAX_INBOX_READERS;
    if (crowded && filter.startsWith(topics.inbox(''))) return CROWDED;

    this.#filters.set(reader, filters.add(filter));
    if (!hasWildcard(filter))
      this.#byTopic.set(filter, (this.#byTopic.get(filter) ?? new Set<T>()).add(reader));
    else if (canMatch(filter)) this.#byWildcard.add(filter, reader);
    return undefined;
  }

  unsubscribe(reader: T, filter: string): Reason | undefined {
    if (!this.#filters.get(reader)?.delete(filter)) return NOT_SUBSCRIBED;
    if (hasWildcard(filter)) {
      if (canMatch(filter)) this.#byWildcard.remove(filter, reader);
      return undefined;
    }
    const subscribers = this.#byTopic.get(filter);
    subscribers?.delete(reader);
    if (subscribers?.size === 0) this.#byTopic.delete(filter);
    return undefined;
  }

  forget(reader: T): void {
    for (const filter of this.#filters.get(reader) ?? []) this.unsubscribe(reader, filter);
    this.#filters.delete(reader);
  }

  anyOf(topic: string): boolean {
    return this.#byTopic.has(topic) || this.#wildcardsOf(topic).length > 0;
  }

  /** Each reader once, however many of its filters match. Undefined when there are none. */
  of(topic: string): ReadonlySet<T> | undefined {
    const exact = this.#byTopic.get(topic);
    const wildcards = this.#wildcardsOf(topic);
    return wildcards.length === 0 ? exact : new Set([...(exact ?? []), ...wildcards]);
  }

  #wildcardsOf(topic: string): readonly T[] {
    if (this.#byWildcard.isEmpty || topicAccess(topic) !== 'public') return [];
    return this.#byWildcard.match(topic);
  }
}
