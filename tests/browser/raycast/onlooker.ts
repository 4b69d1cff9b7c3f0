// Fortaleza's main table as an outside program sees it: the latest line that `mosquitto_sub` has printed.

import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { PlayerView, RaycastView } from '#common/games/raycast/view.ts';
import type { MatchView } from '#common/protocol/view.ts';

export class Onlooker {
  readonly #process: ChildProcess;
  #line = 'null';

  constructor(mqttPort: number) {
    const flags = ['-h', '127.0.0.1', '-p', String(mqttPort), '-t', 'clients/raycast/players'];
    const child = spawn('mosquitto_sub', flags, { stdio: ['ignore', 'pipe', 'inherit'] });
    createInterface(child.stdout).on('line', (line) => {
      this.#line = line;
    });
    this.#process = child;
  }

  get latest(): MatchView<RaycastView> | null {
    return JSON.parse(this.#line);
  }

  avatarOf(name: string): PlayerView {
    const { latest } = this;
    const seat = latest?.players.find((player) => player.name === name)?.seat;
    const avatar = latest?.state.players.find((player) => player.seat === seat);
    if (!avatar) throw new Error(`${name} is not in the round.`);
    return avatar;
  }

  stop(): void {
    this.#process.kill();
  }
}
