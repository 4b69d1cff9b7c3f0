// Sala as a process of its own, for a test to kill. It takes a port and a data folder, and reports its ports.

import { pino } from 'pino';
import { startSala } from '#cli/serve/server.ts';

const [port = '', dataFolder = ''] = process.argv.slice(2);
const sala = await startSala({
  host: '127.0.0.1',
  port: Number(port),
  mqttPort: 0,
  dataFolder,
  pageFolder: process.env.E2E_PAGE_FOLDER,
  log: pino({ level: 'silent' }),
});
process.send?.({ port: sala.port, mqttPort: sala.mqttPort });
process.on('disconnect', () => process.exit());
