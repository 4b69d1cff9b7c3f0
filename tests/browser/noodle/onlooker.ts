// The one round of Noodle Run on a server, as the room publishes it.

import mqtt from 'mqtt';
import type { NoodleView } from '#common/games/noodle/view.ts';
import type { MatchView } from '#common/protocol/view.ts';
import type { TestSala } from '../../support/start-test-sala.ts';

export class Onlooker {
  /** Undefined until a round begins. */
  latest: MatchView<NoodleView> | undefined;

  /** It ends with the server. */
  static async connect(sala: TestSala): Promise<Onlooker> {
    const onlooker = new Onlooker();
    const client = await mqtt.connectAsync(sala.mqttUrl, { reconnectPeriod: 0 });
    client.on('error', () => undefined);
    client.on('message', (_topic, payload) => {
      const view: MatchView<NoodleView> | undefined =
        payload.length > 0 ? JSON.parse(String(payload)) : undefined;
      if (view && view.phase !== 'waiting') onlooker.latest = view;
    });
    await client.subscribeAsync('clients/noodle/players/#');
    return onlooker;
  }

  get carrier(): string | undefined {
    return this.#nameOf(this.latest?.state.carrier);
  }

  get winner(): string | undefined {
    return this.#nameOf(this.latest?.result?.winner);
  }

  #nameOf(seat: number | null | undefined): string | undefined {
    return this.latest?.players.find((player) => player.seat === seat)?.name;
  }
}
