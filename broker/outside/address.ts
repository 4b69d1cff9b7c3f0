// Where players are sent, and whether a browser could follow.

import type { BrokerInfo } from '#common/protocol/broker-info.ts';
import { brokerName } from '../url.ts';
import { isSecure, type OutsideSettings } from './settings.ts';

/** As in deploy/mosquitto/. MQTT has no standard one. */
const USUAL_WEB_SOCKET_PORT = 9001;

export interface FrontSettings extends OutsideSettings {
  /** Where pages reach the same broker. */
  readonly webSocketUrl?: URL;
  /** Players connect to Sala's own ports, and not to this broker. */
  readonly relay?: boolean;
  /** Run on it even if its rules let a player read or forge what is another's. */
  readonly allowLeaks?: boolean;
}

/** A query in Sala's own address may be a credential, so it is not passed on. */
export function brokerInfo({ url, webSocketUrl, prefix = '' }: FrontSettings): BrokerInfo {
  const own = brokerName(url) + (isWebSocket(url) ? url.pathname : '');
  const usual = `${isSecure(url) ? 'wss' : 'ws'}://${url.hostname}:${USUAL_WEB_SOCKET_PORT}/`;
  return { url: own, webSocketUrl: webSocketUrl?.href ?? (isWebSocket(url) ? own : usual), prefix };
}

/** `securePage` when players open it by https. */
export function addressWarnings(settings: FrontSettings, securePage: boolean): string[] {
  if (settings.relay) return [];
  const { webSocketUrl } = brokerInfo(settings);
  return [
    !settings.webSocketUrl &&
      !isWebSocket(settings.url) &&
      `Sala cannot know the broker's WebSocket address, so pages will try ${webSocketUrl}. If that is wrong, give --broker-ws.`,
    securePage &&
      webSocketUrl.startsWith('ws:') &&
      `Browsers do not let an https page connect to ${webSocketUrl}. Give a wss address with --broker-ws.`,
  ].filter((warning) => warning !== false);
}

export function isWebSocket({ protocol }: URL): boolean {
  return protocol === 'ws:' || protocol === 'wss:';
}
