// Who is online and which matches there are, for all who ask: in answer to `hello`, as a snapshot with its
// changes, and as the two public lists.

import type { Bus } from '#common/protocol/bus.ts';
import type { Checked } from '#common/protocol/check.ts';
import type { LobbyCommand } from '#common/protocol/commands.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { topics } from '#common/protocol/topics.ts';
import type { MatchListing } from '#common/protocol/view.ts';
import type { ChatChannel } from '../match/chat-channel.ts';
import type { MatchRegistry } from '../match/registry.ts';
import type { People, Person } from '../people/people.ts';
import type { Request } from '../people/request.ts';
import type { Rulings } from '../people/rulings.ts';
import { AnswerPacer } from './answer-pacer.ts';
import { ChangeFeed } from './change-feed.ts';
import { publishList } from './list-publisher.ts';
import { type WelcomeHead, WelcomeLists } from './welcome-lists.ts';

type Hello = Extract<LobbyCommand, { type: 'hello' }>;

const TOO_MANY_LISTS = refuse(
  'rate_limited',
  "too many are asking for the lobby's lists: try again in a few seconds, or say hello with lists: false",
);

export class Directory {
  readonly #bus: Bus;
  readonly #people: People;
  readonly #matches: MatchRegistry;
  readonly #rulings: Rulings;
  readonly #chat: ChatChannel;
  readonly #changes: ChangeFeed;
  readonly #welcomeLists: WelcomeLists;
  readonly #pacer: AnswerPacer;
  readonly #awaitingSnapshot = new WeakSet<Person>();

  constructor(people: People, matches: MatchRegistry, rulings: Rulings, chat: ChatChannel) {
    const { bus, clock } = matches.services;
    this.#bus = bus;
    this.#people = people;
    this.#matches = matches;
    this.#rulings = rulings;
    this.#chat = chat;
    this.#changes = new ChangeFeed(bus, clock, people, () => this.listings());
    this.#welcomeLists = new WelcomeLists(clock, people, () => this.listings());
    this.#pacer = new AnswerPacer(clock);
    publishList(bus, clock, topics.matches, () => this.listings());
    publishList(bus, clock, topics.online, () => people.online());
  }

  /** Oldest first. No match of a game that is off offer is open. */
  listings(): MatchListing[] {
    return this.#matches.all.map(({ listing }) =>
      this.#rulings.offers(listing.game) ? listing : { ...listing, open: false },
    );
  }

  /** The whole command waits for its answer's turn, so that a refusal changes nothing. */
  async greet(
    person: Person,
    request: Request,
    hello: Hello,
    arrivedAt: number,
  ): Promise<Refusal | undefined> {
    const inbox = this.#listeningInbox(person);
    if (hello.lists === false || inbox === undefined) {
      const head = this.#welcome(person, hello);
      if (!head.refusal) request.answer({ ...head.value, matches: [], online: [], chat: [] });
      return head.refusal;
    }
    const served = await this.#pacer.run(inbox, arrivedAt, () => {
      // A key that was forgotten while it waited would hold its name for good.
      if (this.#people.get(person.id) !== person) return 0;
      const head = this.#welcome(person, hello);
      if (!head.refusal)
        return this.#answer(person, request, this.#welcomeLists.complete(head.value, this.#chat.lines));
      request.refuse(head.refusal);
      return 0;
    });
    return served ? undefined : TOO_MANY_LISTS;
  }

  #welcome(person: Person, { name, feed, stream }: Hello): Checked<WelcomeHead> {
    const claimed = this.#people.claimName(person, name);
    if (claimed.refusal) return claimed;
    if (feed !== undefined || stream !== undefined) person.delivery = { feed, stream };
    this.#matches.find(person.seatedAt)?.heard(person.id, claimed.value);
    const muted = this.#rulings.on(person)?.muted ?? false;
    return {
      value: {
        type: 'welcome',
        name: claimed.value,
        seated: person.seatedAt ?? null,
        games: this.#rulings.offered,
        muted,
      },
    };
  }

  /** One snapshot answers all that a key asks while it waits. */
  async sendSnapshot(person: Person, request: Request, arrivedAt: number): Promise<void> {
    const inbox = this.#listeningInbox(person);
    if (inbox === undefined || this.#awaitingSnapshot.has(person)) return;
    this.#awaitingSnapshot.add(person);
    try {
      const send = (): number => this.#answer(person, request, this.#changes.snapshotFor(person));
      if (!(await this.#pacer.run(inbox, arrivedAt, send))) request.refuse(TOO_MANY_LISTS);
    } finally {
      this.#awaitingSnapshot.delete(person);
    }
  }

  #listeningInbox({ inbox }: Person): string | undefined {
    return inbox && this.#bus.mayHaveListeners(topics.inbox(inbox.name)) ? inbox.name : undefined;
  }

  /** Sends an answer that is JSON already, with the command's `ref`. Gives its size. */
  #answer(person: Person, { ref }: Request, json: Uint8Array): number {
    const answer =
      ref === undefined ? json : Buffer.concat([json.subarray(0, -1), Buffer.from(`,"ref":${ref}}`)]);
    this.#people.tell(person.id, answer);
    return answer.length;
  }
}
