// Reads `--tls-cert` and `--tls-key`, and says what is wrong with them in terms of the flags.

import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync, watchFile } from 'node:fs';
import { createSecureContext } from 'node:tls';
import type { Logger } from 'pino';
import { refused } from '#common/protocol/refusals.ts';
import type { TlsFiles } from '#room/http/listeners.ts';
import { causeOf } from '#room/store/data-folder.ts';
import type { ServeFlags } from './flags.ts';

const WATCH_EVERY_MS = 2000;
const UNREADABLE: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EACCES: 'this user may not read it',
  EISDIR: 'it is a folder',
};

function orFail<Value>(job: () => Value, explain: (error: NodeJS.ErrnoException) => string): Value {
  try {
    return job();
  } catch (error) {
    throw error instanceof Error ? refused('bad_option', explain(error)) : error;
  }
}

function read(flag: string, file: string): Buffer {
  return orFail(
    () => readFileSync(file),
    ({ code = '', message }) => `${flag} ${file} cannot be read: ${UNREADABLE[code] ?? message}.`,
  );
}

/** Undefined with neither flag. Throws a `RefusalError`. */
export function readTls(
  { tlsCert, tlsKey }: Pick<ServeFlags, 'tlsCert' | 'tlsKey'>,
  warn: (line: string) => void,
): TlsFiles | undefined {
  if (tlsCert === undefined && tlsKey === undefined) return undefined;
  if (tlsCert === undefined || tlsKey === undefined) {
    throw refused('bad_option', '--tls-cert and --tls-key go together. Give both, or neither.');
  }
  const files = { cert: read('--tls-cert', tlsCert), key: read('--tls-key', tlsKey) };
  const certificate = orFail(
    () => new X509Certificate(files.cert.toString()),
    () => `--tls-cert ${tlsCert} holds no certificate in PEM form.`,
  );
  if (files.key.includes('ENCRYPTED')) {
    throw refused(
      'bad_option',
      `--tls-key ${tlsKey} has a passphrase. Make a copy without one, with openssl pkey.`,
    );
  }
  const key = orFail(
    () => createPrivateKey(files.key),
    () => `--tls-key ${tlsKey} holds no private key in PEM form.`,
  );
  if (!certificate.checkPrivateKey(key)) {
    throw refused('bad_option', `--tls-key ${tlsKey} is not the key of the first certificate in ${tlsCert}.`);
  }
  orFail(
    () => createSecureContext(files),
    ({ message }) => `--tls-cert ${tlsCert} cannot be used: ${message}.`,
  );
  if (Date.parse(certificate.validTo) < Date.now()) {
    warn(`The certificate expired on ${certificate.validTo}, so browsers and programs will refuse it.`);
  }
  return files;
}

/** Takes up a renewed certificate. The two files change one after the other, so it waits until both are at rest. */
export function watchTls(
  flags: Pick<ServeFlags, 'tlsCert' | 'tlsKey'>,
  renew: (files: TlsFiles) => void,
  log: Logger,
): void {
  let timer: NodeJS.Timeout | undefined;
  function reload(): void {
    try {
      const files = readTls(flags, (line) => log.warn(line));
      if (files) renew(files);
      log.info('The certificate was loaded anew.');
    } catch (error) {
      log.warn(`${causeOf(error)} Sala keeps the certificate that it had.`);
    }
  }
  for (const file of [flags.tlsCert ?? '', flags.tlsKey ?? '']) {
    watchFile(file, { interval: WATCH_EVERY_MS, persistent: false }, () => {
      clearTimeout(timer);
      timer = setTimeout(reload, 1.5 * WATCH_EVERY_MS);
    });
  }
}
