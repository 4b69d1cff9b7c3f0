// A program's own broker and port. A program makes up its key, so only the door that a command comes
// through says whose it is: whom to blame for a flood, and which name it may use.

import { createServer, type Socket } from 'node:net';
import type { Logger } from 'pino';
import { startBroker } from '#broker/broker.ts';
import type { Bus } from '#common/protocol/bus.ts';
import { COMMANDS_PER_SECOND } from '#common/protocol/limits.ts';
import { printable } from '#common/protocol/printable.ts';
import { COMMAND_FILTERS, commandAddress, topics } from '#common/protocol/topics.ts';
import { closeServer, listen } from '#room/http/listen.ts';
import type { Blame } from '../programs/faults.ts';
import { floodGauge } from '../programs/flood-gauge.ts';
import { CommandRewriter, objectIn } from './command-rewriter.ts';
import { MqttTurns, type MqttTurnsSeat } from './mqtt-turns.ts';

const HOST = '127.0.0.1';
/** The burst is well above a key's own, so that a program that overdoes it once is only refused. */
const COMMAND_LIMIT = { perSecond: COMMANDS_PER_SECOND, burst: 5 * COMMANDS_PER_SECOND };
/** For all that is not a command, such as messages to other topics. */
const BYTE_LIMIT = { perSecond: 250_000, burst: 1_000_000 };
const MAX_CONNECTIONS = 128;

export interface BotBroker {
  readonly url: string;
  readonly bus: Bus;
  /** Why its program may have failed to join the match whose commands go to this topic. */
  absence(topic: string): string | undefined;
  /** Whether its program has ever connected. */
  visited(): boolean;
  close(): Promise<void>;
}

export async function openBotBroker(
  name: string,
  blame: Blame,
  turnSeat: MqttTurnsSeat,
  log: Logger,
): Promise<BotBroker> {
  const broker = await startBroker(log);
  const [tooManyCommands, tooManyBytes] = [floodGauge(COMMAND_LIMIT), floodGauge(BYTE_LIMIT)];
  const rewriter = new CommandRewriter(name);
  const turns = new MqttTurns(broker.bus, turnSeat);
  const sockets = new Set<Socket>();
  let flooded = false;
  let visited = false;
  let firstTopic: string | undefined;

  function shutOut(what: string): void {
    flooded = true;
    for (const socket of sockets) socket.destroy();
    blame({ reason: 'flooded', message: `flooded the broker with over ${what} a second` });
  }

  const server = createServer((socket) => {
    if (flooded) {
      socket.destroy();
      return;
    }
    visited = true;
    sockets.add(socket.on('close', () => sockets.delete(socket)));
    broker.acceptSocket(socket);
    // Turns come as fast as they are asked for.
    socket.on(
      'data',
      ({ length }) => !turns.active && tooManyBytes(length) && shutOut(`${BYTE_LIMIT.perSecond / 1000} kB`),
    );
  });
  server.maxConnections = MAX_CONNECTIONS;
  async function close(): Promise<void> {
    await Promise.all([closeServer(server), broker.close()]);
  }
  const port = await listen(server, { flag: '--mqtt-port', host: HOST, port: 0 }).catch(async (error) => {
    await close();
    throw error;
  });
  server.on('error', (error) => log.error(`A connection could not be accepted: ${error.message}`));

  const subscribe: Bus['subscribe'] = (filter, handler) => {
    // Any other way in would carry names that this door cannot check.
    if (!COMMAND_FILTERS.some((json) => json === filter)) return () => undefined;
    return broker.bus.subscribe(filter, (topic, payload, _excess, _sender, reply) => {
      const command = objectIn(payload);
      if (flooded || (command && turns.take(commandAddress(topic), command, reply))) return;
      if (!firstTopic || firstTopic === topics.lobbyCommands) firstTopic = topic;
      if (tooManyCommands(1)) shutOut(`${COMMANDS_PER_SECOND} commands`);
      else handler(topic, rewriter.stamp(payload), false, undefined, reply && rewriter.stampReply(reply));
    });
  };
  const bus: Bus = {
    subscribe,
    publish: (topic, payload, reply) => broker.bus.publish(rewriter.ownTopic(topic), payload, reply),
    mayHaveListeners: (topic) => broker.bus.mayHaveListeners(rewriter.ownTopic(topic)),
  };
  function absence(topic: string): string | undefined {
    if (!visited) return 'it never connected to SALA_BROKER';
    if (!firstTopic || firstTopic === topic) return undefined;
    return `it wrote to ${printable(firstTopic.slice(0, 60))}, but SALA_GAME and SALA_MATCH mean ${topic}`;
  }
  return { url: `mqtt://${HOST}:${port}`, bus, absence, visited: () => visited, close };
}

/** All the doors of a game, as the one bus that a room expects. */
export function joinBrokers(brokers: readonly BotBroker[]): Bus {
  return {
    publish(topic, payload, reply): void {
      for (const { bus } of brokers) bus.publish(topic, payload, reply);
    },
    subscribe(filter, handler): () => void {
      const stops = brokers.map(({ bus }) => bus.subscribe(filter, handler));
      return () => {
        for (const stop of stops) stop();
      };
    },
    mayHaveListeners: (topic) => brokers.some(({ bus }) => bus.mayHaveListeners(topic)),
  };
}
