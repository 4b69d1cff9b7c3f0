// A real nginx on loopback, with the configuration that the manual shows.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { makeCertificate } from '../../support/certificate.ts';
import { findProgram, freePort } from '../../support/system.ts';

const MANUAL = new URL('../../../docs/hosting/nginx.md', import.meta.url);

export interface Nginx {
  /** Where it serves Sala. */
  readonly url: string;
  accessLog(): Promise<string>;
  close(): Promise<void>;
}

async function configuration(folder: string, port: number, salaPort: number): Promise<string> {
  const { cert, key } = await makeCertificate(folder);
  const [, shown = ''] = /```nginx\n(.*?)```/s.exec(await readFile(MANUAL, 'utf8')) ?? [];
  const site = shown
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll(':8080', `:${salaPort}`)
    .replace(/\S+fullchain\.pem/, cert)
    .replace(/\S+privkey\.pem/, key);
  expect(site.match(/listen \S+/g), 'it listens on loopback alone').toEqual([`listen 127.0.0.1:${port}`]);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  return `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log access.log; ${scratch.join(' ')} ${site} }`;
}

export async function startNginx(salaPort: number): Promise<Nginx> {
  const folder = await mkdtemp(join(tmpdir(), 'sala-nginx-'));
  const port = await freePort();
  await writeFile(join(folder, 'nginx.conf'), await configuration(folder, port, salaPort));
  const flags = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  const nginx = spawn(findProgram('nginx') ?? 'nginx', flags, { stdio: ['ignore', 'ignore', 'inherit'] });
  const ended = once(nginx, 'exit');
  // It writes this file once it listens.
  await expect.poll(() => nginx.exitCode ?? existsSync(join(folder, 'nginx.pid'))).toBe(true);
  return {
    url: `https://game.test:${port}/games/x/`,
    accessLog: () => readFile(join(folder, 'access.log'), 'utf8'),
    async close() {
      nginx.kill();
      await ended;
      await rm(folder, { recursive: true, force: true });
    },
  };
}
