// The document's `servers`: this Sala, at the address by which a request reached it.

import type { IncomingHttpHeaders } from 'node:http';
import type { ServerInfo } from '#common/protocol/api.ts';
import { type BrokerInfo, seenFrom } from '#common/protocol/broker-info.ts';
import { PLAYER_ACCOUNT } from '#common/protocol/password.ts';

export const MQTT_BINDING_VERSION = '0.2.0';

const PASSWORD = {
  type: 'userPassword',
  description: `The server's password, as the user \`${PLAYER_ACCOUNT}\`.`,
};

/** Each proxy on the way adds its own value, so the first is the client's. */
function first(header: string | string[] | undefined): string | undefined {
  return (
    String(header ?? '')
      .split(',')[0]
      ?.trim() || undefined
  );
}

/** The page's address as the client has it. Only that client reads the answer, so its headers can be believed. */
function pageAddress(headers: IncomingHttpHeaders, { links, tls }: ServerInfo): URL {
  const known = links.map((link) => new URL(link));
  const scheme = tls || first(headers['x-forwarded-proto']) === 'https' ? 'https' : 'http';
  const host = first(headers['x-forwarded-host']) ?? headers.host;
  if (!host || !URL.canParse(`${scheme}://${host}`)) return known[0] ?? new URL('http://localhost/');
  const asked = new URL('/', `${scheme}://${host}`);
  // `--public-url` also knows the scheme and the path, which a proxy need not pass on.
  return known.find((link) => link.host === asked.host) ?? asked;
}

function outsideServer(address: string, { prefix }: BrokerInfo, page: URL): object {
  const { protocol, host, pathname } = new URL(seenFrom(page.hostname, address));
  return {
    host,
    pathname: pathname || undefined,
    protocol: protocol === 'mqtts:' ? 'secure-mqtt' : protocol.slice(0, -1),
    description: `An outside broker.${prefix && ` Put \`${prefix}/\` before every channel's address.`}`,
  };
}

export function serversFor(headers: IncomingHttpHeaders, server: ServerInfo): object {
  const { mqttPort, broker, locked, tls } = server;
  const page = pageAddress(headers, server);
  const security = locked ? [PASSWORD] : undefined;
  const bindings = { mqtt: { cleanSession: true, bindingVersion: MQTT_BINDING_VERSION } };
  if (broker) {
    const at = (address: string): object => ({ ...outsideServer(address, broker, page), security, bindings });
    return {
      ...(broker.url.startsWith('mqtt') && { tcp: at(broker.url) }),
      websocket: at(broker.webSocketUrl),
    };
  }
  return {
    tcp: {
      host: `${page.hostname}:${mqttPort}`,
      protocol: tls ? 'secure-mqtt' : 'mqtt',
      protocolVersion: '3.1.1',
      description: `MQTT 3.1.1 or 5 over ${tls ? 'TLS' : 'TCP'}${locked ? '' : ', with no user name or password'}.`,
      security,
      bindings,
    },
    websocket: {
      host: page.host,
      pathname: `${page.pathname}mqtt`,
      protocol: page.protocol === 'https:' ? 'wss' : 'ws',
      description: "MQTT 3.1.1 or 5 over WebSocket, on the page's port, with the subprotocol `mqtt`.",
      security,
      bindings,
    },
  };
}
