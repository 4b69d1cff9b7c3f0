// One key's dealings with the room. It lasts while the key has a seat or a request under way.

import type { Answer, Joined } from '#common/protocol/answers.ts';
import { inputTopic, playerIdOf } from '#common/protocol/proofs.ts';
import { type MatchAddress, sameMatch, topics } from '#common/protocol/topics.ts';
import { SerialQueue } from '../../serial-queue.ts';
import type { AdapterParts } from '../adapter.ts';
import type { InsideLine } from '../loopback.ts';
import type { HeldSeat } from '../reception.ts';
import { StandIn } from '../stand-in.ts';
import { GAME, matchToJoin, notStarted, titled } from './listing.ts';
import { answers } from './records.ts';
import type { Relay } from './relay.ts';
import type { ClassicRequest } from './requests.ts';
import { type Occupant, Seat } from './seat.ts';

export interface SessionParts extends AdapterParts {
  relayFor(address: MatchAddress): Relay;
  ended(key: string): void;
}

type SeatRequest = Extract<ClassicRequest, { title: string }>;

export class Session implements Occupant {
  readonly line: InsideLine;
  readonly standIn: StandIn;

  readonly #parts: SessionParts;
  readonly #key: string;
  /** Answers say nothing of what they answer, so they must keep the order of the requests. */
  readonly #turns: SerialQueue;
  #inbox = '';
  #seat: Seat | undefined;
  /** The key has spoken JSON with an inbox of its own, where the seat's news now goes. */
  #displaced = false;

  constructor(parts: SessionParts, key: string) {
    this.line = parts.line;
    this.#parts = parts;
    this.#key = key;
    this.#turns = new SerialQueue((error) => parts.log.error({ err: error }, 'A classic record failed'));
    this.standIn = new StandIn(parts, key, {
      answered: (answer) => this.#answered(answer),
      keyframe: (frame) => this.#seat?.relay.read(frame),
    });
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
    void turn.then(() => this.#endIfIdle());
  }

  tell(record: Uint8Array): void {
    this.#parts.bus.publish(topics.inbox(this.#inbox), record);
  }

  /** A key that leaves or moves by a JSON command is sent no word of it. */
  confirmSeat(): boolean {
    if (this.#sitsAt(this.#held?.address)) return true;
    this.#stand();
    this.#endIfIdle();
    return false;
  }

  close(): void {
    this.#stand();
    this.standIn.close();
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
    return this.standIn.ask(topics.lobbyCommands, { ...request, game: GAME, start: 'full', stream: true });
  }

  #join({ address, name }: HeldSeat): Promise<Answer | undefined> {
    return this.standIn.ask(topics.commands(address), { type: 'join', name, stream: true });
  }

  #sit({ game, match, seat, stream, input }: Joined): void {
    if (!stream || !input || game !== GAME) return;
    if (!this.#sitsAt({ game, match }) || this.#seat?.seat !== seat) this.#stand();
    this.#seat ??= new Seat(this, this.#parts.relayFor({ game, match }), seat);
    this.#seat.connect(stream, inputTopic(playerIdOf(this.#key), input));
    this.#displaced = false;
  }

  #answered(answer: Answer): void {
    if (answer.type === 'joined') this.#sit(answer);
    if (answer.type === 'replaced') this.#displaced = true;
    if (answer.type === 'stream' && this.#sitsAt(answer)) this.#seat?.relay.follow(answer.stream);
    if (answer.type !== 'unseated' || !this.#sitsAt(answer)) return;
    this.#seat?.endRound();
    this.#stand();
    this.#endIfIdle();
  }

  #sitsAt(address: MatchAddress | undefined): boolean {
    return address !== undefined && sameMatch(this.#seat?.relay.address ?? {}, address);
  }

  #stand(): void {
    this.#seat?.relay.remove(this.#seat);
    this.#seat = undefined;
  }

  #endIfIdle(): void {
    if (!this.#seat && this.#turns.idle) this.close();
  }
}
