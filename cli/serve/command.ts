// `sala`: starts the server, and runs it until the host stops it.

import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Game } from '#common/game/contract.ts';
import { seenFrom } from '#common/protocol/broker-info.ts';
import { RefusalError, refused } from '#common/protocol/refusals.ts';
import { pageLinks, reachableHosts } from '#room/http/links.ts';
import { VERSION } from '#room/installation.ts';
import { causeOf } from '#room/store/data-folder.ts';
import { createLog } from '../log.ts';
import { invocation, npmPrintedSecret } from '../npm-flags.ts';
import { onStop } from '../signals.ts';
import { formatBanner } from './banner.ts';
import type { ServeFlags } from './flags.ts';
import { frontSettings } from './outside-flags.ts';
import { forgetRunning, saveRunning } from './running-file.ts';
import { startSala } from './server.ts';
import { readTls, watchTls } from './tls.ts';

const NEIGHBOURS_TRIED = 5;
const HOST_TOKEN = /^[\w-]{16,128}$/;
const PASSWORD = /^(?=.*\S)\P{Cc}{1,128}$/u;

export async function serve(games: readonly Game[], flags: ServeFlags, command: Command): Promise<void> {
  const { host, port, mqttPort, publicUrl, password, hostToken } = flags;
  const mqttPortNamed = command.getOptionValueSource('mqttPort') !== 'default';
  const ownsMqttPort = !flags.broker || flags.brokerRelay === 'on';
  if (ownsMqttPort && mqttPortNamed && port === mqttPort && port !== 0) {
    throw refused('bad_option', `--port and --mqtt-port are both ${port}, and they must differ.`);
  }
  // An empty one is most likely an unset variable, and must not leave the door open.
  if (password !== undefined && !PASSWORD.test(password)) {
    throw refused('bad_option', '--password takes 1 to 128 characters, and no control character.');
  }
  if (hostToken !== undefined && (!HOST_TOKEN.test(hostToken) || hostToken === password)) {
    throw refused(
      'bad_option',
      '--host-token takes 16 to 128 of A-Z, a-z, 0-9, _ and -, and cannot be the password.',
    );
  }

  const stopped = new Promise(onStop);
  const log = createLog(console.log, flags);
  if (!process.stdout.isTTY && npmPrintedSecret(process.argv)) {
    log.warn(
      'npm has written your flags into this output, secrets included. Give those in SALA_PASSWORD and SALA_HOST_TOKEN.',
    );
  }
  const tls = readTls(flags, (line) => log.warn(line));
  const outside = frontSettings(flags, command, log);
  // Neighbours first, so that the port is the same from one start to the next.
  const neighbours = Array.from({ length: NEIGHBOURS_TRIED }, (_, index) => mqttPort + 1 + index);
  const mqttFallbacks = mqttPortNamed ? [] : [...neighbours, 0];

  const sala = await startSala({
    ...flags,
    games,
    eager: true,
    mqttFallbacks,
    outside,
    dataFolder: flags.data,
    chat: flags.chat === 'on',
    publish: flags.publish === 'on',
    mapsFolder: flags.maps,
    allowedHosts: flags.allowHost,
    allowedOrigins: flags.allowOrigin,
    tls,
    log,
  });

  if (tls) watchTls(flags, sala.renewTls, log);
  const address = { host, port: sala.port, secure: tls !== undefined, publicUrl };
  await saveRunning(flags.data, { ...address, pid: process.pid, password, hostToken: sala.hostToken }).catch(
    (error: unknown) => log.warn(`sala link will not find this Sala: ${causeOf(error)}.`),
  );
  // Anything but a terminal may be a log, which others read and which lasts.
  const links =
    process.stdout.isTTY && flags.logFormat === 'text'
      ? { links: sala.links, hostLink: sala.hostLink }
      : { links: pageLinks(address), linkCommand: linkCommandFor(flags.data) };
  // A certificate is for the name that players use.
  const mqttHost =
    tls && publicUrl ? new URL(publicUrl).hostname : reachableHosts(host, networkInterfaces())[0];
  const { broker } = sala;
  const mqttUrl = broker?.url ?? `${tls ? 'mqtts' : 'mqtt'}://${mqttHost}:${sala.mqttPort}`;
  if (flags.logFormat === 'json')
    log.info({ event: 'start', version: VERSION, ...links, mqttUrl }, 'Sala has started.');
  else
    console.log(
      formatBanner({
        version: VERSION,
        ...links,
        mqttUrl,
        outside: broker && {
          webSocketUrl: seenFrom(new URL(sala.links[0] ?? '').hostname, broker.webSocketUrl),
          prefix: broker.prefix,
        },
        waiting: !sala.isOpen(),
        locked: password !== undefined,
        takenMqttPort: broker || mqttPortNamed || sala.mqttPort === mqttPort ? undefined : mqttPort,
        colour: process.stdout.isTTY && process.stdout.hasColors(),
      }),
    );

  const failure = await Promise.race([stopped, sala.failed]);
  // While the data folder is still this Sala's, and so before the next can write its own.
  await forgetRunning(flags.data);
  await sala.close();
  if (failure instanceof RefusalError) throw failure;
  log.info('Sala has stopped.');
  // Left to wind down by itself, Node drops those handlers first, and a second signal would kill it.
  process.exit(0);
}

function linkCommandFor(dataFolder: string): string {
  const folder = resolve(dataFolder);
  // Any script but start may do more than run Sala.
  const sala = invocation().replace(/^npm run .*/, 'npx sala');
  return `${sala} link --data ${/^[\w/.-]+$/.test(folder) ? folder : `"${folder}"`}`;
}
