// Serves the built page's files.

import type { IncomingMessage, ServerResponse } from 'node:http';
import sirv from 'sirv';

type PageHandler = (request: IncomingMessage, response: ServerResponse, notFound: () => void) => void;

export function servePage(folder: string): PageHandler {
  const files = sirv(folder, {
    // Looks at the disk for each request. With a cached list, a rebuild would crash a running server.
    dev: true,
    etag: true,
    setHeaders(response: ServerResponse, path: string): void {
      // Vite puts a hash of the content in each name under assets/, and index.html names them.
      const hashed = path.startsWith('/assets/') && !path.includes('..');
      response.setHeader('Cache-Control', hashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  return (request, response, notFound) => {
    // sirv throws on a backward range, and no file here is large enough to be worth one.
    request.headers.range = undefined;
    files(request, response, notFound);
  };
}
