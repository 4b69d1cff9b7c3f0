// The main table as an outside program sees it: what `mosquitto_sub` prints at MQTT 5, line by line.

import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { CityView, ConquistaView, MoveView } from '#common/games/conquista/view.ts';
import type { MatchView } from '#common/protocol/view.ts';

export class Audience {
  readonly views: MatchView<ConquistaView>[] = [];
  readonly #process: ChildProcess;

  constructor(mqttPort: number) {
    const flags = ['-V', '5', '-h', '127.0.0.1', '-p', String(mqttPort), '-t', 'clients/conquista/players'];
    const child = spawn('mosquitto_sub', flags, { stdio: ['ignore', 'pipe', 'inherit'] });
    createInterface(child.stdout).on('line', (line) => this.views.push(JSON.parse(line)));
    this.#process = child;
  }

  get latest(): MatchView<ConquistaView> | undefined {
    return this.views.at(-1);
  }

  /** Every column that has set out, in order. */
  get columns(): Pick<MoveView, 'from' | 'to' | 'troops'>[] {
    const moves = new Map(this.views.flatMap(({ state }) => state.moves).map((move) => [move.id, move]));
    return [...moves.values()].map(({ from, to, troops }) => ({ from, to, troops }));
  }

  city(id: number): CityView | undefined {
    return this.latest?.state.cities[id];
  }

  seatOf(name: string): number | undefined {
    return this.latest?.players.find((player) => player.name === name)?.seat;
  }

  /** The id of a player's first city. */
  homeOf(name: string): number {
    const home = this.latest?.state.cities.find(({ owner }) => owner === this.seatOf(name));
    if (!home) throw new Error(`${name} has no city.`);
    return home.id;
  }

  stop(): void {
    this.#process.kill();
  }
}
