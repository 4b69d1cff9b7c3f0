// Playwright makes every page believe that it has the focus, which also keeps Chromium from ever hiding or
// freezing it. It has no option against that, so this stands between the two and takes the request back.

import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocket, WebSocketServer } from 'ws';

export interface Relay {
  readonly endpoint: string;
  close(): void;
}

export async function relayDevTools(endpoint: string): Promise<Relay> {
  const browser = new WebSocket(endpoint);
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await Promise.all([once(browser, 'open'), once(server, 'listening')]);
  server.once('connection', (playwright) => {
    browser.on('message', (data) => playwright.send(`${data}`));
    browser.on('close', () => playwright.close()).on('error', () => playwright.close());
    playwright.on('message', (data) => {
      const command = JSON.parse(`${data}`);
      if (command.method === 'Emulation.setFocusEmulationEnabled') command.params.enabled = false;
      browser.send(JSON.stringify(command));
    });
  });
  return {
    endpoint: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close(),
  };
}
