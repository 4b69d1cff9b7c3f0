// `sala health`: asks the running Sala for /healthz, wherever its flags have put that. An image has no curl.

import { once } from 'node:events';
import { get as getHttp, type IncomingMessage } from 'node:http';
import { get as getHttps } from 'node:https';
import { text } from 'node:stream/consumers';
import { Command } from 'commander';
import { refused } from '#common/protocol/refusals.ts';
import { dataFolderOf, dataOption } from '../serve/flags.ts';
import { readRunning } from '../serve/running-file.ts';

const PATIENCE_MS = 10_000;

export function healthCommand(): Command {
  return new Command('health')
    .description('exit with 0 if the Sala that is running lets players in')
    .addOption(dataOption())
    .action(async (_flags, command: Command) => {
      const { host = 'localhost', port, secure } = await readRunning(dataFolderOf(command));
      const request = (secure ? getHttps : getHttp)({
        host,
        port,
        path: '/healthz',
        // It asks its own machine, by a name that the certificate is not for, and sends no secret.
        rejectUnauthorized: false,
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      const [response]: IncomingMessage[] = await once(request, 'response').catch((error: Error) => {
        throw refused('offline', `Sala does not answer: ${error.message}`);
      });
      if (response) process.stdout.write(await text(response));
      process.exitCode = response?.statusCode === 200 ? 0 : 1;
    });
}
