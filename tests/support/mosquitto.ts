// A real Mosquitto on loopback, with the configuration and the access rules that Sala ships.

import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { FrontSettings } from '#broker/outside/address.ts';
import { mosquittoRules } from '#broker/outside/mosquitto-rules.ts';
import { makeCertificate } from './certificate.ts';
import { findProgram, freePort } from './system.ts';

const SHIPPED = new URL('../../deploy/mosquitto/', import.meta.url);
const ROOM_ACCOUNT = 'room';
const LAUNCH_TRIES = 3;

export interface MosquittoOptions {
  /** With no accounts and no rules, so that anyone may do anything. */
  readonly open?: boolean;
  /** The topic prefixes that its rules cover, beside none. */
  readonly prefixes?: readonly string[];
  /** The text of an ACL file, to use in place of the shipped rules. */
  readonly acl?: string;
  /** Players need this password, as the user `sala`. */
  readonly password?: string;
  /** Both listeners speak TLS. */
  readonly tls?: boolean;
}

export interface Mosquitto {
  readonly mqttUrl: string;
  readonly webSocketUrl: string;
  /** For `connectOutside`, or the `outside` of `startSala`, as the room. */
  readonly settings: FrontSettings;
  /** The same, for a `sala` process. */
  readonly environment: Readonly<Record<string, string>>;
  readonly pid: number | undefined;
  /** Kills it, so that it says no goodbye. */
  stop(): Promise<void>;
  /** On the same ports. */
  start(): Promise<void>;
  restart(): Promise<void>;
  /** It keeps its connections, and reads none of them until it thaws. */
  freeze(): void;
  thaw(): void;
  close(): Promise<void>;
}

export async function startMosquitto(options: MosquittoOptions = {}): Promise<Mosquitto> {
  // Another test may take a port between its choice and its use.
  for (let tries = 1; ; tries++) {
    const mosquitto = await prepare(options);
    try {
      await mosquitto.start();
      return mosquitto;
    } catch (error) {
      await mosquitto.close();
      if (tries === LAUNCH_TRIES) throw error;
    }
  }
}

async function prepare(options: MosquittoOptions): Promise<Mosquitto> {
  const folder = await mkdtemp(join(tmpdir(), 'sala-mosquitto-'));
  const [port, webSocketPort] = [await freePort(), await freePort()];
  const password = randomBytes(12).toString('hex');
  const tls = options.tls ? await makeCertificate(folder) : undefined;
  await writeAccounts(folder, { [ROOM_ACCOUNT]: password, sala: options.password });
  await writeFile(join(folder, 'sala.json'), mosquittoRules(['', ...(options.prefixes ?? [])]));
  if (options.acl) await writeFile(join(folder, 'sala.acl'), options.acl);

  const secured = tls ? `\ncertfile ${tls.cert}\nkeyfile ${tls.key}` : '';
  const configuration = (await readFile(new URL('sala.conf', SHIPPED), 'utf8'))
    .replace(/^listener (\d+)$/gm, (_line, shipped) => {
      return `listener ${shipped === '1883' ? port : webSocketPort} 127.0.0.1${secured}`;
    })
    .replace(/^allow_anonymous true$/m, `allow_anonymous ${options.password === undefined}`)
    .replace(/^(password_file|plugin).*$/gm, (line) => (options.open ? '' : line))
    .replace(/^plugin .*\nplugin_opt.*$/m, (lines) =>
      options.acl ? 'acl_file /etc/mosquitto/sala.acl' : lines,
    )
    .replaceAll('/etc/mosquitto', folder);
  // Started by root, it would become a user who cannot read the folder.
  await writeFile(join(folder, 'sala.conf'), `user ${userInfo().username}\n${configuration}`);

  let child: ChildProcess | undefined;
  const kill = (): void => void child?.kill('SIGKILL');
  async function stop(): Promise<void> {
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    kill();
    await once(child, 'exit');
  }
  async function start(): Promise<void> {
    child = spawn(findProgram('mosquitto') ?? 'mosquitto', ['-c', join(folder, 'sala.conf')], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    await running(child);
  }
  process.once('exit', kill);

  const mqttUrl = `${tls ? 'mqtts' : 'mqtt'}://127.0.0.1:${port}`;
  const webSocketUrl = `${tls ? 'wss' : 'ws'}://127.0.0.1:${webSocketPort}`;
  const account = options.open ? undefined : { username: ROOM_ACCOUNT, password };
  return {
    mqttUrl,
    webSocketUrl,
    settings: {
      url: new URL(mqttUrl),
      webSocketUrl: new URL(webSocketUrl),
      ...account,
      ca: tls && (await readFile(tls.cert, 'utf8')),
    },
    environment: {
      SALA_BROKER: mqttUrl,
      SALA_BROKER_WS: webSocketUrl,
      ...(account && { SALA_BROKER_USERNAME: ROOM_ACCOUNT, SALA_BROKER_PASSWORD: password }),
      ...(tls && { SALA_BROKER_CA: tls.cert }),
    },
    get pid() {
      return child?.pid;
    },
    stop,
    start,
    restart: () => stop().then(start),
    freeze: () => void child?.kill('SIGSTOP'),
    thaw: () => void child?.kill('SIGCONT'),
    async close() {
      await stop();
      process.off('exit', kill);
      await rm(folder, { recursive: true, force: true });
    },
  };
}

async function writeAccounts(folder: string, passwords: Record<string, string | undefined>): Promise<void> {
  const file = join(folder, 'sala.passwords');
  const accounts = Object.entries(passwords).filter(([, password]) => password !== undefined);
  await writeFile(file, accounts.map((account) => `${account.join(':')}\n`).join(''), { mode: 0o600 });
  await promisify(execFile)('mosquitto_passwd', ['-U', file]);
}

function running(child: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    let said = '';
    const read = (text: string): void => {
      said += text;
      if (!/mosquitto version \S+ running/.test(said)) return;
      child.stderr?.off('data', read).resume();
      resolve();
    };
    child.stderr?.setEncoding('utf8').on('data', read);
    child.once('error', reject).once('close', () => reject(new Error(`Mosquitto did not start:\n${said}`)));
  });
}
