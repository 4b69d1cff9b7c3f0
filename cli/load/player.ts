// A scripted player, cheap enough for a thousand to share a core. As a page it follows the binary stream
// and sends numbered inputs; as a program it reads the JSON feed. Its owner decides where it sits.

import type { Game } from '#common/game/contract.ts';
import { InputPackets } from '#common/netcode/input-packet.ts';
import type { Answer, Joined } from '#common/protocol/answers.ts';
import { PING_INTERVAL_MS } from '#common/protocol/limits.ts';
import { inputTopic, playerIdOf } from '#common/protocol/proofs.ts';
import { type MatchAddress, sameMatch, topics } from '#common/protocol/topics.ts';
import type { Table } from '#common/protocol/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import type { Metronome } from './metronome.ts';
import type { Script } from './script.ts';
import { StreamReader } from './stream-reader.ts';
import type { Wire } from './wire.ts';

const JSON_OBJECT = '{'.charCodeAt(0);
/** How far behind the latest frame a page shows the others. */
const SHOWN_BEHIND_TICKS = 1;
/** A JSON input holds, so a program sends about one for each view. */
const JSON_INPUT_TICKS = 3;

export interface Command {
  readonly type: string;
}

export interface PlayerSetup {
  readonly wire: Wire;
  readonly metronome: Metronome;
  readonly game: Game;
  readonly script: Script;
  readonly delivery: 'stream' | 'feed';
  readonly identity: { readonly key: string; readonly inbox: string; readonly name: string };
  /** Every answer but the feed's views. */
  readonly onAnswer?: (answer: Answer) => void;
  readonly onTable?: (table: Table) => void;
  /** With this, every frame of the stream is decoded. */
  readonly onSnapshot?: (snapshot: Snapshot) => void;
}

export class ScriptedPlayer {
  /** Frames of the live stream, or views of the feed. The wire counts the bytes. */
  updates = 0;
  seat: Joined | undefined;
  table: Table | undefined;

  readonly #setup: PlayerSetup;
  readonly #inbox: string;
  readonly #packets: InputPackets<object> | undefined;
  readonly #stops: (() => void)[];
  #stream: StreamReader | undefined;
  #inputTopic: string | undefined;
  /** Moves made in this round. */
  #moves = 0;
  /** Of the latest numbered input. */
  #number = 0;

  constructor(setup: PlayerSetup) {
    const { wire, metronome, game, identity } = setup;
    this.#setup = setup;
    this.#inbox = topics.inbox(identity.inbox);
    this.#packets = game.steering && new InputPackets(game.steering.fields);
    this.#stops = [
      metronome.every(game.tickRate, () => this.#move()),
      metronome.every(1000 / PING_INTERVAL_MS, () => this.send({ type: 'ping' })),
    ];
    wire.onMessage = (topic, payload) => this.#receive(topic, payload);
    wire.subscribe(this.#inbox);
    void wire.closed.then(() => this.stop());
  }

  /** To a match, or else to the lobby. */
  send<C extends Command>(command: C, to?: MatchAddress): void {
    const { key, inbox } = this.#setup.identity;
    const topic = to ? topics.commands(to) : topics.lobbyCommands;
    this.#setup.wire.publish(topic, JSON.stringify({ ...command, key, inbox }));
  }

  /** Sends `create`, `queue`, `next_table` or `join`, with the name, the game and the delivery. */
  sit<C extends Command>(command: C, at?: MatchAddress): void {
    const { identity, game, delivery } = this.#setup;
    this.send({ ...command, name: identity.name, game: game.id, [delivery]: true }, at);
  }

  leave(): void {
    if (this.seat) this.send({ type: 'leave' }, this.seat);
    this.#take(undefined);
  }

  /** Falls silent. The wire stays as it is. */
  stop(): void {
    for (const stop of this.#stops) stop();
    this.#setup.wire.onMessage = undefined;
  }

  #receive(topic: string, payload: Buffer): void {
    if (topic === this.seat?.stream) {
      if (this.#stream?.read(payload)) this.updates++;
    } else if (topic === this.#inbox) {
      if (payload[0] === JSON_OBJECT) this.#answered(JSON.parse(payload.toString()));
      else this.#stream?.read(payload);
    }
  }

  #answered(answer: Answer): void {
    const here = this.seat && 'match' in answer && sameMatch(answer, this.seat) ? this.seat : undefined;
    if (answer.type === 'view') {
      if (here) this.updates++;
      if (here) this.#show(answer);
      return;
    }
    if (answer.type === 'joined') this.#take(answer);
    else if (here && answer.type === 'unseated') this.#take(undefined);
    else if (here && answer.type === 'stream') this.#follow({ ...here, stream: answer.stream });
    this.#setup.onAnswer?.(answer);
  }

  #take(seat: Joined | undefined): void {
    this.#follow(seat);
    this.table = undefined;
    this.#moves = 0;
    this.#stream = undefined;
    this.#inputTopic = seat?.input && inputTopic(playerIdOf(this.#setup.identity.key), seat.input);
    if (!seat?.stream) return;
    this.#stream = new StreamReader({
      table: (table) => this.#show(table),
      snapshot: this.#setup.onSnapshot,
      needsKeyframe: () => this.send({ type: 'sync' }, seat),
    });
    this.#stream.ask();
  }

  #follow(seat: Joined | undefined): void {
    const [former, next] = [this.seat?.stream, seat?.stream];
    this.seat = seat;
    if (former === next) return;
    if (next) this.#setup.wire.subscribe(next);
    if (former) this.#setup.wire.unsubscribe(former);
  }

  #show(table: Table): void {
    if (table.phase !== 'playing') this.#moves = 0;
    this.table = table;
    this.#setup.onTable?.(table);
  }

  #move(): void {
    const { seat } = this;
    const position = this.#stream?.position;
    if (!seat || this.table?.phase !== 'playing' || (seat.stream && !position)) return;
    // Someone who returns to a round numbers on from what the room has applied.
    if (this.#moves === 0) this.#number = position?.acks.find((ack) => ack.seat === seat.seat)?.input ?? 0;
    const { commands = [], input } = this.#setup.script(seat.seat, this.#moves++);
    for (const command of commands) this.send(command, seat);
    if (!input) return;
    if (this.#inputTopic && position && this.#packets) {
      const seen = Math.max(0, position.tick - SHOWN_BEHIND_TICKS);
      const numbered = { round: position.round, number: ++this.#number, seen, input };
      this.#setup.wire.publish(this.#inputTopic, this.#packets.encode(numbered));
    } else if (this.#moves % JSON_INPUT_TICKS === 1) {
      const given = Object.entries(input).filter(([, value]) => value !== null);
      this.send({ ...Object.fromEntries(given), type: 'input' }, seat);
    }
  }
}
