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
import type { Client, Clients } from '../people/clients.ts';
import type { Names } from '../people/names.ts';
import type { Request } from '../people/request.ts';
import type { Rulings } from '../people/rulings.ts';
import type { Who } from '../people/who.ts';
import type { People } from '../store/people.ts';
import { AnswerPacer } from './answer-pacer.ts';
import { ChangeFeed } from './change-feed.ts';
import { publishList } from './list-publisher.ts';
import { type WelcomeHead, WelcomeLists } from './welcome-lists.ts';

/** Without a name, it takes the one that the person has. */
type Hello = Partial<Omit<Extract<LobbyCommand, { type: 'hello' }>, 'type'>>;

const FORGOTTEN = refuse('forgotten', 'this key is that person no longer: say hello without `person`');
const TOO_MANY_LISTS = refuse(
  'rate_limited',
  "too many are asking for the lobby's lists: try again in a few seconds, or say hello with lists: false",
);

export class Directory {
  readonly #bus: Bus;
  readonly #clients: Clients;
  readonly #names: Names;
  readonly #people: People;
  readonly #matches: MatchRegistry;
  readonly #rulings: Rulings;
  readonly #chat: ChatChannel;
  readonly #changes: ChangeFeed;
  readonly #welcomeLists: WelcomeLists;
  readonly #pacer: AnswerPacer;
  readonly #awaitingSnapshot = new WeakSet<Client>();

  constructor({ clients, names, people, rulings }: Who, matches: MatchRegistry, chat: ChatChannel) {
    const { bus, clock } = matches.services;
    this.#bus = bus;
    this.#clients = clients;
    this.#names = names;
    this.#people = people;
    this.#matches = matches;
    this.#rulings = rulings;
    this.#chat = chat;
    this.#changes = new ChangeFeed(bus, clock, clients, () => this.listings());
    this.#welcomeLists = new WelcomeLists(clock, clients, () => this.listings());
    this.#pacer = new AnswerPacer(clock);
    publishList(bus, clock, topics.matches, () => this.listings());
    publishList(bus, clock, topics.online, () => clients.online());
  }

  /** Oldest first. No match of a game that is off offer is open. */
  listings(): MatchListing[] {
    return this.#matches.all.map(({ listing }) =>
      this.#rulings.offers(listing.game) ? listing : { ...listing, open: false },
    );
  }

  /** The whole command waits for its answer's turn, so that a refusal changes nothing. */
  async greet(
    client: Client,
    request: Request,
    hello: Hello,
    arrivedAt: number,
  ): Promise<Refusal | undefined> {
    const inbox = this.#listeningInbox(client, request);
    if (hello.lists === false || inbox === undefined) {
      const head = this.#welcome(client, hello);
      if (!head.refusal) request.answer({ ...head.value, matches: [], online: [], chat: [] });
      return head.refusal;
    }
    const served = await this.#pacer.run(inbox, arrivedAt, () => {
      // A key that was forgotten while it waited would hold its name for good.
      if (this.#clients.get(client.id) !== client) return 0;
      const head = this.#welcome(client, hello);
      if (!head.refusal)
        return this.#answer(client, request, this.#welcomeLists.complete(head.value, this.#chat.lines));
      request.refuse(head.refusal);
      return 0;
    });
    return served ? undefined : TOO_MANY_LISTS;
  }

  #welcome(client: Client, { name, person: known, everywhere, feed, stream }: Hello): Checked<WelcomeHead> {
    const before = this.#rulings.personOf(client);
    if (known !== undefined && !before && this.#people.isOwnId(known)) return { refusal: FORGOTTEN };
    const claimed = this.#names.claim(client, known !== undefined && before?.name ? undefined : name);
    const person = this.#rulings.personOf(client);
    if (claimed.refusal || !person) return { refusal: claimed.refusal ?? FORGOTTEN };
    if (feed !== undefined || stream !== undefined) client.delivery = { feed, stream };
    const others = this.#names.clientsOf(person.id).filter((other) => other.name !== client.name);
    if (everywhere) this.#names.refresh(person, others);
    for (const one of [client, ...others]) this.#matches.find(one.seatedAt)?.heard(one.id, one.name);
    const twin = this.#names.twinsOf(client).find(({ seatedAt }) => seatedAt);
    return {
      value: {
        type: 'welcome',
        name: claimed.value.name,
        person: person.id,
        ownName: this.#names.isOwn(person),
        codeAt: person.code?.at ?? null,
        seated: client.seatedAt ?? null,
        elsewhere: twin?.seatedAt ? { ...twin.seatedAt, connected: this.#clients.isOnline(twin) } : null,
        games: this.#rulings.offered,
        muted: person.muted ?? false,
      },
    };
  }

  /** One snapshot answers all that a key asks while it waits. */
  async sendSnapshot(client: Client, request: Request, arrivedAt: number): Promise<void> {
    const inbox = this.#listeningInbox(client, request);
    if (inbox === undefined || this.#awaitingSnapshot.has(client)) return;
    this.#awaitingSnapshot.add(client);
    try {
      const send = (): number => this.#answer(client, request, this.#changes.snapshotFor(client));
      if (!(await this.#pacer.run(inbox, arrivedAt, send))) request.refuse(TOO_MANY_LISTS);
    } finally {
      this.#awaitingSnapshot.delete(client);
    }
  }

  #listeningInbox({ inbox }: Client, { reply }: Request): string | undefined {
    const name = reply?.inbox ?? inbox?.name;
    return name && this.#bus.mayHaveListeners(topics.inbox(name)) ? name : undefined;
  }

  /** Sends an answer that is JSON already, with the command's `ref`. Gives its size. */
  #answer(client: Client, { ref, reply }: Request, json: Uint8Array): number {
    const answer =
      ref === undefined ? json : Buffer.concat([json.subarray(0, -1), Buffer.from(`,"ref":${ref}}`)]);
    this.#clients.tell(client.id, answer, reply);
    return answer.length;
  }
}
