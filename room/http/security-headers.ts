// What a browser is told that the page may do.

import { seenFrom } from '#common/protocol/broker-info.ts';

const PAGE = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // Phaser boots from data: images, the menus draw their own, and the build inlines small files.
  "img-src 'self' data: blob:",
  "font-src 'self'",
  // The heartbeat and MQTT.js keep time in workers made from blobs.
  "worker-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
];

/** An SVG file is a document too. It may style itself, and do nothing else. */
export const DRAWING_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

/** The page's own host may be any, and a policy has no way to write an IPv6 address. */
function sourceOf(webSocketUrl: string): string {
  return seenFrom('*', new URL(webSocketUrl).origin).replace(/\[.*\]/, '*');
}

/** For every answer. A site that may open the socket may also frame the page. `broker` is an outside one's. */
export function securityHeaders(allowedOrigins: readonly string[], broker?: string): Map<string, string> {
  // A policy has no way to write `null` or an IPv6 address.
  const framers = allowedOrigins.filter((origin) => /^(\*|https?:\/\/[\w.:-]+)$/.test(origin));
  const connections = ["connect-src 'self'", ...(broker ? [sourceOf(broker)] : [])].join(' ');
  return new Map([
    [
      'Content-Security-Policy',
      [...PAGE, connections, ["frame-ancestors 'self'", ...framers].join(' ')].join('; '),
    ],
    ['X-Content-Type-Options', 'nosniff'],
    ['Referrer-Policy', 'no-referrer'],
  ]);
}
