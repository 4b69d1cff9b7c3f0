// `sala watch`: a spectator that reads the `players` topic, and sends nothing.

import { Command, InvalidArgumentError, Option } from 'commander';
import { connectAsync, ErrorWithReasonCode, type MqttClient } from 'mqtt';
import { brokerName } from '#broker/url.ts';
import type { Game } from '#common/game/contract.ts';
import { SILENCE_MS } from '#common/protocol/limits.ts';
import { PASSWORD_REFUSALS, PLAYER_ACCOUNT } from '#common/protocol/password.ts';
import { topicRoot } from '#common/protocol/prefix.ts';
import { refused } from '#common/protocol/refusals.ts';
import { MAIN_TABLE, topics } from '#common/protocol/topics.ts';
import { brokerOption, prefixOption } from '../broker-flag.ts';
import { gameParser, listGames } from '../game-name.ts';
import { onStop } from '../signals.ts';
import { formatFrame } from './frame.ts';
import { openScreen } from './screen.ts';
import { Viewer } from './viewer.ts';

interface WatchFlags {
  readonly broker: URL;
  readonly topicPrefix?: string;
  readonly password?: string;
  readonly once?: boolean;
}

export function watchCommand(games: readonly Game[]): Command {
  return new Command('watch')
    .description('show a running match in the terminal')
    .argument('[game]', `only this game: ${listGames(games)}`, gameParser(games))
    .argument('[code]', 'only this match: its code, or main', parseCode)
    .addOption(brokerOption())
    .addOption(prefixOption())
    .addOption(new Option('--password <password>', "the server's password").env('SALA_PASSWORD'))
    .option('--once', 'print one frame, and exit')
    .action(async (game: string | undefined, code: string | undefined, flags: WatchFlags) => {
      const filter = topicRoot(flags.topicPrefix) + topics.players({ game: game ?? '+', match: code ?? '#' });
      const client = await connect(flags).catch((error: Error) => {
        throw refused('offline', explain(error, flags));
      });
      const fault = await watch(client, new Viewer(games), filter, flags);
      if (fault) throw refused('offline', fault);
    });
}

function connect({ broker, password }: WatchFlags): Promise<MqttClient> {
  // MQTT allows no password without a user name.
  const login = password ? { username: PLAYER_ACCOUNT, password } : {};
  return connectAsync(broker.href, { connectTimeout: 5000, ...login }, false);
}

function explain(error: NodeJS.ErrnoException, { broker, password }: WatchFlags): string {
  const name = brokerName(broker);
  if (error instanceof ErrorWithReasonCode && PASSWORD_REFUSALS.includes(error.code)) {
    return `${name} ${password ? 'has another password' : 'has a password'}. Give it with --password.`;
  }
  const pathless = broker.protocol.startsWith('ws') && !broker.pathname.endsWith('/mqtt');
  const advice = pathless
    ? "Sala's WebSocket address ends with /mqtt"
    : 'Start one, or name another with --broker';
  return `no Sala answers at ${name} (${error.message || error.code}). ${advice}.`;
}

function parseCode(value: string): string {
  if (value.toLowerCase() === MAIN_TABLE) return MAIN_TABLE;
  if (/^[a-z0-9]{1,16}$/i.test(value)) return value.toUpperCase();
  throw new InvalidArgumentError('A code is a few letters and digits, such as K7QD.');
}

/** Runs until it is stopped. Gives the cause if it could not go on. */
async function watch(
  client: MqttClient,
  viewer: Viewer,
  filter: string,
  { broker, once }: WatchFlags,
): Promise<string | undefined> {
  const screen = openScreen(process.stdout, once === true);
  const began = performance.now();
  let timer: NodeJS.Timeout | undefined;
  const fault = await new Promise<string | undefined>((stop) => {
    function draw(): void {
      const now = performance.now();
      const scene = viewer.sceneAt(now);
      const absence = client.connected
        ? `no match is being published on ${filter}.`
        : `the connection to ${brokerName(broker)} is lost.`;
      if (scene) screen.show(formatFrame(scene, screen.display()));
      else if (now - began < SILENCE_MS) return;
      else if (!once) screen.show([`Waiting: ${absence}`]);
      if (once) stop(scene ? undefined : absence);
    }

    // MQTT.js connects and subscribes again by itself.
    client.on('error', () => undefined);
    client.on('message', (_topic, payload) => {
      unlessMalformed(() => viewer.see(JSON.parse(payload.toString()), performance.now()));
    });
    client.subscribe(filter);
    timer = setInterval(() => unlessMalformed(draw), 1000 / screen.framesPerSecond);
    onStop(() => stop(undefined));
    process.stdout.on('error', () => stop(undefined));
  });
  clearInterval(timer);
  screen.close();
  client.end(true);
  return fault;
}

/** On a broker without access rules, anyone may publish anything on the topic. */
function unlessMalformed(job: () => void): void {
  try {
    job();
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error;
  }
}
