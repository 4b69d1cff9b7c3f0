// What people do about themselves: sign in and out, get a code, and be erased.

import type { Answer } from '#common/protocol/answers.ts';
import type { Sender } from '#common/protocol/bus.ts';
import { MAX_PEOPLE } from '#common/protocol/limits.ts';
import { type Refusal, RefusalError, refuse } from '#common/protocol/refusals.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { type Client, isNamed } from '#room/people/clients.ts';
import type { Codes } from '#room/people/codes.ts';
import { signIn } from '#room/people/logins.ts';
import { NO_NAME } from '#room/people/names.ts';
import type { Request } from '#room/people/request.ts';
import type { Who } from '#room/people/who.ts';
import type { Clock } from '#room/scheduler.ts';
import type { Enforcer } from './enforcer.ts';
import type { Eraser } from './eraser.ts';
import { stored } from './stored.ts';

/** For everyone together, since each makes Sala read all its replays, and anyone can make up more persons. */
const ERASURES = { perSecond: 0.1, burst: 40 };

const TOO_MANY_ERASURES = refuse('rate_limited', 'too many are erasing themselves: try again in a minute');
const NOT_REMEMBERED = refuse(
  'server_full',
  `this server remembers ${MAX_PEOPLE} persons, and has no room for you`,
);

export class OwnPerson {
  readonly #who: Who;
  readonly #codes: Codes;
  readonly #enforcer: Enforcer;
  readonly #eraser: Eraser;
  readonly #clock: Clock;
  readonly #erasures: TokenBucket;

  constructor(who: Who, codes: Codes, enforcer: Enforcer, eraser: Eraser, clock: Clock) {
    this.#who = who;
    this.#codes = codes;
    this.#enforcer = enforcer;
    this.#eraser = eraser;
    this.#clock = clock;
    this.#erasures = new TokenBucket(ERASURES.perSecond, ERASURES.burst, clock.realTime);
  }

  /** The caller then greets them. A seat that they held as someone else is given up. */
  async signIn(client: Client, code: string, sender: Sender | undefined): Promise<Refusal | undefined> {
    const { people, rulings } = this.#who;
    const holder = await this.#codes.holderOf(code, client, sender);
    if (holder.refusal) return holder.refusal;
    const person = holder.value;
    const barrier = rulings.barrier(person);
    if (barrier || rulings.personOf(client) === person) return barrier;
    const leaving = this.#dismissBrowser(client);
    signIn(people, client, person);
    if (client.account !== undefined) people.change(person, { program: false });
    await leaving;
    return undefined;
  }

  async signOut(client: Client, request: Request): Promise<Refusal | undefined> {
    const { people } = this.#who;
    const leaving = this.#dismissBrowser(client);
    signIn(people, client, undefined);
    await leaving;
    return answerOnce(request, stored(people.saved()), { type: 'signed_out' });
  }

  goodbye(client: Client): Promise<void> {
    return this.#enforcer.expel(client);
  }

  async newCode(client: Client, request: Request, signOut = false): Promise<Refusal | undefined> {
    const { people, rulings } = this.#who;
    const person = rulings.personOf(client);
    if (!person) return NO_NAME;
    if (!people.isStored(person)) return NOT_REMEMBERED;
    const code = await this.#codes.issue(person);
    if (signOut) await this.#enforcer.signOut(person, client);
    return answerOnce(request, stored(people.saved()), { type: 'code', code, codeAt: person.code?.at ?? 0 });
  }

  erase(client: Client, request: Request): Refusal | undefined {
    const person = this.#who.rulings.personOf(client);
    if (!person) return NO_NAME;
    if (!this.#erasures.take(this.#clock.realTime)) return TOO_MANY_ERASURES;
    // Out of turn, or a page's pings would wait behind it.
    void answerOnce(request, this.#eraser.erase(person, client), { type: 'erased' }).then(
      (refusal) => refusal && request.refuse(refusal),
    );
    return undefined;
  }

  /** That key and the others with its secret are about to be someone else. None of them stays bound by its key. */
  #dismissBrowser(client: Client): Promise<unknown> {
    const { clients, people } = this.#who;
    const tabs = clients.all.filter(
      (other) => other !== client && other.account && other.account === client.account,
    );
    for (const { id } of tabs) people.setLogin(id, undefined);
    const named = tabs.filter(isNamed).map((tab) => this.#enforcer.expel(tab, { type: 'signed_out' }));
    return Promise.all([...named, this.#enforcer.expel(client)]);
  }
}

async function answerOnce(
  request: Request,
  done: Promise<void>,
  answer: Answer,
): Promise<Refusal | undefined> {
  try {
    await done;
  } catch (error) {
    if (error instanceof RefusalError) return { code: error.code, message: error.message };
    throw error;
  }
  request.answer(answer);
  return undefined;
}
