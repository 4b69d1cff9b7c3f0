// A page's link to the server, which a test can silence without closing, as a dead Wi-Fi does.

import type { Page } from '@playwright/test';

interface Network {
  silent: boolean;
}

/** Call it before the page is opened. */
export async function tapNetwork(page: Page): Promise<Network> {
  const network = { silent: false };
  await page.routeWebSocket(/mqtt$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => network.silent || server.send(message));
    server.onMessage((message) => network.silent || socket.send(message));
  });
  return network;
}
