// A self-signed certificate for loopback, made afresh so that no key lies in the repository.

import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Gives the paths of the two files. */
export async function makeCertificate(folder: string, name = 'sala'): Promise<{ cert: string; key: string }> {
  const cert = join(folder, `${name}.crt`);
  const key = join(folder, `${name}.key`);
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=game.test';
  const names = 'subjectAltName=DNS:game.test,IP:127.0.0.1';
  await promisify(execFile)('openssl', [
    ...request.split(' '),
    '-addext',
    names,
    '-out',
    cert,
    '-keyout',
    key,
  ]);
  return { cert, key };
}
