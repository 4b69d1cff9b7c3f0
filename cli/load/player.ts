// A scripted player, cheap enough for a thousand to share a core. As a page it follows the binary stream
// and sends numbered inputs; as a program it reads the JSON feed. Its owner decides where it sits.

import { Follower } from '#common/client/follower.ts';
import { type Command, Line, STOPPED_CLOCK } from '#common/client/line.ts';
import type { Game } from '#common/game/contract.ts';
import { InputPackets } from '#common/netcode/input-packet.ts';
import type { Answer, Joined } from '#common/protocol/answers.ts';
import { PING_INTERVAL_MS } from '#common/protocol/limits.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { Table } from '#common/protocol/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { isKeyframe } from '#common/sync/stream.ts';
import type { Metronome } from './metronome.ts';
import type { Script } from './script.ts';
import { StreamReader } from './stream-reader.ts';
import type { Wire } from './wire.ts';

/** How far behind the latest frame a page shows the others. */
const SHOWN_BEHIND_TICKS = 1;
/** A JSON input holds, so a program sends about one for each view. */
const JSON_INPUT_TICKS = 3;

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
  readonly #line: Line;
  readonly #packets: InputPackets<object> | undefined;
  readonly #stops: (() => void)[];
  #stream: StreamReader | undefined;
  #follower: Follower | undefined;
  /** What was sent before the room had answered the line's greeting. */
  #early: (() => void)[] | undefined = [];
  /** Moves made in this round. */
  #moves = 0;
  /** Of the latest numbered input. */
  #number = 0;

  constructor(setup: PlayerSetup) {
    const { wire, metronome, game, identity } = setup;
    this.#setup = setup;
    this.#packets = game.steering && new InputPackets(game.steering.fields);
    this.#stops = [
      metronome.every(game.tickRate, () => this.#move()),
      metronome.every(1000 / PING_INTERVAL_MS, () => this.send({ type: 'ping' }, this.seat)),
    ];
    this.#line = new Line({ ...identity, transport: wire.transport(), now: STOPPED_CLOCK });
    this.#line.listen({
      opened: () => {
        const early = this.#early ?? [];
        this.#early = undefined;
        for (const send of early) send();
      },
      seated: (joined) => this.#take(joined),
      answered: (answer) => answer.type === 'view' || setup.onAnswer?.(answer),
    });
    void wire.closed.then(() => this.stop());
  }

  /** To a match, or else to the lobby. */
  send(command: Command, to?: MatchAddress): void {
    const topic = to ? topics.commands(to) : topics.lobbyCommands;
    if (this.#early) this.#early.push(() => this.#line.send(topic, command));
    else this.#line.send(topic, command);
  }

  /** Sends `create`, `queue`, `next_table` or `join`, with the name, the game and the delivery. */
  sit(command: Command, at?: MatchAddress): void {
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
    this.#line.close();
  }

  #take(seat: Joined | undefined): void {
    this.#follower?.stop();
    this.seat = seat;
    this.table = undefined;
    this.#moves = 0;
    this.#stream = undefined;
    if (!seat) return;
    const follower = new Follower(this.#line, seat, seat.seat, {
      frame: (frame) => {
        const fresh = this.#stream?.read(frame);
        if (fresh && !isKeyframe(frame)) this.updates++;
        return fresh ? 'read' : 'skipped';
      },
      answered: (answer) => {
        if (answer.type !== 'view') return;
        this.updates++;
        this.#show(answer);
      },
      ended: () => this.#take(undefined),
    });
    this.#follower = follower;
    if (!seat.stream) return;
    this.#stream = new StreamReader({
      table: (table) => this.#show(table),
      snapshot: this.#setup.onSnapshot,
      needsKeyframe: () => follower.askForKeyframe(),
    });
    void follower.start(seat);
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
    if (seat.input && position && this.#packets) {
      const seen = Math.max(0, position.tick - SHOWN_BEHIND_TICKS);
      const numbered = { round: position.round, number: ++this.#number, seen, input };
      this.#follower?.steer(this.#packets.encode(numbered));
    } else if (this.#moves % JSON_INPUT_TICKS === 1) {
      const given = Object.entries(input).filter(([, value]) => value !== null);
      this.send({ ...Object.fromEntries(given), type: 'input' }, seat);
    }
  }
}
