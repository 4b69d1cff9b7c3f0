// `sala worker`: runs matches for the front on the same broker, until the host stops it.

import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import type { Logger } from 'pino';
import { connectOutside, type Outside } from '#broker/outside/bus.ts';
import { notTheRoom, type OutsideSettings } from '#broker/outside/settings.ts';
import type { Game } from '#common/game/contract.ts';
import { refused } from '#common/protocol/refusals.ts';
import { stampOf } from '#room/built-games.ts';
import { BEATS_A_SECOND, clusterTopics, steadyTime } from '#room/cluster/protocol.ts';
import { Worker } from '#room/cluster/worker/worker.ts';
import { BUILD } from '#room/installation.ts';
import { processMeter } from '#room/match/load/meter.ts';
import { Scheduler } from '#room/scheduler.ts';
import { ownGamesOption } from '../game-name.ts';
import { createLog, logOptions } from '../log.ts';
import { type OutsideFlags, outsideOptions, outsideSettings } from '../outside-broker-flags.ts';
import { onStop } from '../signals.ts';

/** Under the 10 s after which Docker kills what it has asked to stop. */
const HAND_OVER_WITHIN_MS = 8000;
const UNHEARD_BEATS = 5 * BEATS_A_SECOND;

export function workerCommand(games: readonly Game[]): Command {
  const command = new Command('worker')
    .description('run matches for the Sala that uses the same --broker')
    .action(async (flags: OutsideFlags) => {
      const settings = outsideSettings(flags);
      if (!settings)
        throw refused('bad_option', "a worker needs the front's broker: --broker mqtt://localhost:1883");
      await work(games, settings, createLog(console.log, command.opts()));
      // Left to wind down by itself, Node drops the signals' handlers first, and a second signal would kill it.
      process.exit(0);
    });
  for (const option of [...outsideOptions(), ownGamesOption(), ...logOptions()]) command.addOption(option);
  return command;
}

async function work(games: readonly Game[], settings: OutsideSettings, log: Logger): Promise<void> {
  const id = randomBytes(4).toString('hex');
  const outside = connectOutside({ ...settings, log });
  const clock = new Scheduler((error) => log.error({ err: error }, 'A timed task failed'));
  const worker = await new Promise<Worker>((stop, fail) => {
    const started = new Worker({
      id,
      build: BUILD + stampOf(games),
      games,
      bus: outside.bus,
      clock,
      meter: processMeter(),
      log,
      time: steadyTime(),
      connection: () => outside.connection,
      refused: (reason) => fail(refused('bad_broker', `the front has refused this worker: ${reason}`)),
    });
    clock.run();
    onStop(() => stop(started));
    awaitEcho(outside, id, () => fail(refused('bad_broker', notTheRoom(settings.url))));
    const place = settings.prefix ? `under the prefix ${settings.prefix}` : 'with no prefix';
    outside.reached.then(
      () => log.info(`Worker ${id} has reached the broker, and waits for a front ${place}.`),
      fail,
    );
  });

  const { idle } = worker;
  const handedOver = await Promise.race([worker.leave().then(() => true), sleep(HAND_OVER_WITHIN_MS, false)]);
  if (idle) log.info('The worker has stopped.');
  else if (handedOver) log.info('The worker has handed its matches over, and stopped.');
  else
    log.warn('The front did not answer. It will resume these matches from the last checkpoints that it has.');
  worker.close();
  await outside.close();
}

/** Mosquitto lets a player's account subscribe and publish anywhere, and drops in silence what its rules forbid. */
function awaitEcho(outside: Outside, id: string, unheard: () => void): void {
  let beats = 0;
  const timer = setInterval(() => {
    beats = outside.connected ? beats + 1 : 0;
    if (beats > UNHEARD_BEATS) unheard();
  }, 1000 / BEATS_A_SECOND);
  outside.bus.subscribe(clusterTopics.beat(id), () => clearInterval(timer));
}
