// Who this browser is: the name, asked of the room as soon as it answers, the person and their code. All three are
// remembered for every tab, until the player or the host ends that.

import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Client } from '#common/client/client.ts';
import type { Attempt } from '#common/client/line.ts';
import { isBarrier } from '#common/client/rulings.ts';
import { formatCode } from '#common/protocol/codes.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { SECRET } from '#web/storage/secret.ts';
import { forgetAll, onRemembered, recall, remember, startAfresh } from '#web/storage/storage.ts';

const [NAME, PERSON, CODE, NOTICE] = ['name', 'person', 'code', 'notice'];
/** How long “Not you?” waits for a server that may be away. A secret that nobody holds signs nobody in. */
const SIGN_OUT_MS = 2000;

export class Identity {
  readonly #asked = signal<{ readonly name: string; readonly chosen: boolean } | null>(null);
  readonly #refusal = signal<Refusal | null>(null);
  readonly #code = signal(recall('browser', CODE));

  /** Whether the room has yet to decide on a name. */
  readonly asking: ReadonlySignal<boolean> = computed(() => this.#asked.value !== null);
  readonly refusal: ReadonlySignal<Refusal | null> = this.#refusal;
  /** What the name field holds. */
  readonly draft = signal('');
  /** Whether the name screen is showing, or is due. A remembered name that is accepted skips it. */
  readonly choosing = signal(true);
  /** While true, this tab has no name in the room, and so is not counted among the players. */
  readonly withheld = signal(false);
  /** Why the name screen is showing to someone who had a name: `erased`, `signed_out` or `forgotten`. */
  readonly notice = signal(recall('tab', NOTICE));
  /** The person's code, if this browser has made or been given it, and nobody has replaced it since. */
  readonly code = computed(() => {
    const [at, code] = this.#code.value?.split(' ') ?? [];
    return Number(at) === this.#client.account.codeAt.value ? code : undefined;
  });

  readonly #client: Client;

  constructor(client: Client, linkName: string | null) {
    this.#client = client;
    remember('tab', NOTICE, null);
    this.#ask(linkName ?? recall('tab', NAME) ?? recall('browser', NAME), linkName !== null);
    onRemembered(PERSON, () => client.name.peek() === null && this.#askAsRemembered());
    onRemembered(CODE, () => {
      this.#code.value = recall('browser', CODE);
    });

    effect(() => {
      // The name stays asked for while the host bars it: once on each new connection, and when the host relents.
      const [asked, barred] = [this.#asked.value, client.host.barred.value];
      if (client.link.value !== 'online' || this.withheld.value) return;
      if (asked) untracked(() => void this.#greet(asked));
      else if (barred) this.#asked.value = { name: this.draft.peek(), chosen: false };
    });
    effect(() => {
      const [name, person] = [client.name.value, client.account.person.value];
      if (name === null) return;
      remember('tab', NAME, name);
      remember('browser', NAME, name);
      remember('browser', PERSON, person);
      this.draft.value = name;
      if (!this.withheld.value) return;
      this.#asked.value = { name, chosen: false };
      untracked(() => client.goodbye());
    });
    client.account.lost.subscribe((lost) => lost && this.#forget(lost.person, lost.cause));
    effect(() => {
      // Another Sala answers at this address now, and someone there has the name.
      const lost = client.name.value === null && this.#asked.value === null && !this.choosing.peek();
      if (lost && !client.host.barred.peek()) this.#refused(refuse('name_taken', 'the name was given away'));
    });
  }

  submit(): void {
    this.#refusal.value = null;
    this.#asked.value = { name: this.draft.value, chosen: true };
  }

  /** Goes on with the name that is held. */
  keep(name: string): void {
    batch(() => {
      this.draft.value = name;
      this.#asked.value = null;
      this.#refusal.value = null;
      this.notice.value = null;
      this.choosing.value = false;
    });
  }

  async signIn(code: string): Attempt {
    const refusal = await this.#client.signIn(code);
    if (refusal) return refusal;
    this.#keepCode(formatCode(code));
    this.keep(this.#client.name.value ?? '');
    return undefined;
  }

  async newCode(signOutOthers = false): Attempt {
    const code = await this.#client.account.newCode(signOutOthers);
    if (!code.refusal) this.#keepCode(code.value);
    return code.refusal;
  }

  /** Hands the browser to the next person. */
  async signOut(): Promise<void> {
    await Promise.race([
      this.#client.account.end('sign_out'),
      new Promise((done) => setTimeout(done, SIGN_OUT_MS)),
    ]);
    wipe(null);
  }

  async erase(): Attempt {
    const refusal = await this.#client.account.end('erase');
    if (!refusal) wipe('erased');
    return refusal;
  }

  #keepCode(code: string): void {
    this.#code.value = `${this.#client.account.codeAt.peek()} ${code}`;
    remember('browser', CODE, this.#code.peek());
  }

  #ask(name: string | null, chosen: boolean): void {
    if (!name) return;
    batch(() => {
      this.draft.value = name;
      this.#asked.value = { name, chosen };
      this.choosing.value = false;
    });
  }

  /** Another tab has given a name or entered a code. */
  #askAsRemembered(): void {
    if (recall('browser', PERSON) !== null) this.#ask(recall('browser', NAME), false);
  }

  #forget(person: string | null, cause: string): void {
    remember('tab', NAME, null);
    // Another tab may already have made this browser someone else.
    if (recall('browser', PERSON) === person)
      for (const item of [NAME, CODE, PERSON]) remember('browser', item, null);
    batch(() => {
      this.draft.value = '';
      this.#asked.value = null;
      this.#refusal.value = null;
      this.notice.value = cause;
      this.choosing.value = true;
      this.#askAsRemembered();
    });
  }

  async #greet(asked: { readonly name: string; readonly chosen: boolean }): Promise<void> {
    const { name, chosen } = asked;
    const person = recall('browser', PERSON) ?? undefined;
    const refusal = await this.#client.hello(name, chosen ? { everywhere: true } : { person });
    if (refusal?.code === 'offline' || isBarrier(refusal?.code) || this.#asked.value !== asked) return;
    if (refusal) this.#refused(refusal);
    else if (!this.withheld.value) this.keep(this.#client.name.value ?? name);
  }

  #refused(refusal: Refusal): void {
    batch(() => {
      this.choosing.value = true;
      this.#refusal.value = refusal;
      this.#asked.value = null;
    });
  }
}

function wipe(notice: string | null): void {
  // First, since the other tabs stop writing when they see it go.
  remember('browser', SECRET, null);
  forgetAll('browser');
  forgetAll('tab');
  remember('tab', NOTICE, notice);
  startAfresh();
}
