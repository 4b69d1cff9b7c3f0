// One key's dealings with the room. It lasts while the key has a seat or a request under way.

import { randomBytes } from 'node:crypto';
import { type Command, Line, STOPPED_CLOCK } from '#common/client/line.ts';
import type { Answer, Joined } from '#common/protocol/answers.ts';
import { SILENCE_MS } from '#common/protocol/limits.ts';
import { signedInbox } from '#common/protocol/proofs.ts';
import { type MatchAddress, sameMatch, topics } from '#common/protocol/topics.ts';
import { SerialQueue } from '#common/serial-queue.ts';
import type { AdapterParts } from '../adapter.ts';
import { insideTransport } from '../loopback.ts';
import type { HeldSeat } from '../reception.ts';
import { GAME, matchToJoin, notStarted, titled } from './listing.ts';
import type { Party } from './party.ts';
import { answers } from './records.ts';
import type { ClassicRequest } from './requests.ts';
import { type Occupant, Seat } from './seat.ts';

export interface SessionParts extends AdapterParts {
  partyFor(address: MatchAddress): Party;
  ended(key: string): void;
}

type SeatRequest = Extract<ClassicRequest, { title: string }>;

export class Session implements Occupant {
  readonly #parts: SessionParts;
  readonly #key: string;
  /** Answers say nothing of what they answer, so they must keep the order of the requests. */
  readonly #turns = new SerialQueue();
  #inbox = '';
  #seat: Seat | undefined;
  /** It speaks with the client's key, and hears in an inbox of its own, so that no JSON reaches the client's. */
  #line: Line | undefined;

  constructor(parts: SessionParts, key: string) {
    this.#parts = parts;
    this.#key = key;
  }

  /** With no request, the record was unreadable. */
  handle(inbox: string, request: ClassicRequest | undefined): void {
    const turn = this.#turns.run(async () => {
      if (inbox !== this.#inbox) this.#seat?.forgetRound();
      this.#inbox = inbox;
      if (!request) this.tell(answers.refused);
      else if ('title' in request) await this.#seek(request);
      else await this.#play(request);
      this.#seat?.heard();
    });
    void turn
      .catch((error: unknown) => this.#parts.log.error({ err: error }, 'A classic record failed'))
      .then(() => this.#endIfIdle());
  }

  tell(record: Uint8Array): void {
    this.#parts.bus.publish(topics.inbox(this.#inbox), record);
  }

  /** A key that leaves or moves by a JSON command is sent no word of it. */
  confirmSeat(): boolean {
    if (this.#sitsAt(this.#held?.address)) return true;
    this.unseated();
    return false;
  }

  unseated(): void {
    this.#stand();
    this.#endIfIdle();
  }

  close(): void {
    this.#stand();
    this.#line?.close();
    this.#parts.ended(this.#key);
  }

  get #held(): HeldSeat | undefined {
    const held = this.#parts.reception.seatOf(this.#key);
    return held?.address.game === GAME ? held : undefined;
  }

  async #play(request: Exclude<ClassicRequest, SeatRequest>): Promise<void> {
    const held = this.#held;
    if (!held) {
      this.#stand();
      if (request.type === 'hello') this.tell(answers.matchList(notStarted(this.#parts.reception.matches())));
      return;
    }
    // After a restart, the room knows of a seat that the adapter does not.
    if (this.#displaced || !this.#sitsAt(held.address)) await this.#join(held);
    if (request.type === 'action') this.#seat?.act(request.action);
  }

  async #seek(request: SeatRequest): Promise<void> {
    const answer = await this.#askForSeat(request);
    if (answer?.type !== 'joined') return this.tell(answers.refused);
    this.#seat?.forgetRound();
    this.tell(answers.playerId(answer.seat));
  }

  async #askForSeat(request: SeatRequest): Promise<Answer | undefined> {
    const matches = this.#parts.reception.matches();
    if (request.type === 'join') {
      const address = matchToJoin(matches, request.title, this.#held?.address);
      return address && this.#join({ address, name: request.name });
    }
    // A title is all that others have to join by.
    if (titled(notStarted(matches), request.title).length > 0) return undefined;
    return this.#ask(topics.lobbyCommands, { ...request, game: GAME, start: 'full', stream: true });
  }

  #join({ address, name }: HeldSeat): Promise<Answer | undefined> {
    return this.#ask(topics.commands(address), { type: 'join', name, stream: true });
  }

  /** The key has spoken JSON with an inbox of its own, where the seat's news now goes. */
  get #displaced(): boolean {
    return this.#line?.state.peek() === 'replaced';
  }

  /** Gives nothing if no answer comes, as when a worker has just been lost. */
  async #ask(topic: string, command: Command): Promise<Answer | undefined> {
    const { clock } = this.#parts;
    const deadline = clock.now + SILENCE_MS;
    let stopWaiting = (): void => undefined;
    const silence = new Promise<undefined>((resolve) => {
      stopWaiting = clock.every(1, (now) => now >= deadline && resolve(undefined));
    });
    const line = this.#line && !this.#displaced ? Promise.resolve(this.#line) : this.#openLine();
    return Promise.race([line.then((open) => open.ask(topic, command)), silence]).finally(stopWaiting);
  }

  #openLine(): Promise<Line> {
    this.#stand();
    const [key, transport] = [this.#key, insideTransport(this.#parts.line)];
    const line = new Line({
      transport,
      key,
      inbox: signedInbox(key, randomBytes(9).toString('base64url')),
      now: STOPPED_CLOCK,
    });
    this.#line = line;
    return new Promise((resolve) =>
      line.listen({ opened: () => resolve(line), seated: (joined) => this.#sit(line, joined) }),
    );
  }

  #sit(line: Line, joined: Joined): void {
    const { game, match, seat, stream } = joined;
    if (!stream || game !== GAME) return;
    if (!this.#seat?.follower.holds(joined)) this.#stand();
    this.#seat ??= new Seat(this, line, this.#parts.partyFor({ game, match }), seat);
    void this.#seat.follower.start(joined);
  }

  #sitsAt(address: MatchAddress | undefined): boolean {
    return address !== undefined && sameMatch(this.#seat?.party.address ?? {}, address);
  }

  #stand(): void {
    this.#seat?.leave();
    this.#seat = undefined;
  }

  #endIfIdle(): void {
    if (!this.#seat && this.#turns.idle) this.close();
  }
}
