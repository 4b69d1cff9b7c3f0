// What the host reads once Sala is up.

import { renderUnicodeCompact } from 'uqr';
import { PLAYER_ACCOUNT } from '#common/protocol/password.ts';

interface Links {
  readonly links: readonly string[];
  /** Left out where secrets may not be shown. */
  readonly hostLink?: string;
  readonly colour: boolean;
}

interface Banner extends Links {
  readonly version: string;
  /** The command that prints the whole links, for a banner that lacks their secrets. */
  readonly linkCommand?: string;
  readonly mqttUrl: string;
  readonly outside?: { readonly webSocketUrl: string; readonly prefix: string };
  /** For an outside broker to answer. */
  readonly waiting: boolean;
  readonly locked: boolean;
  /** The default MQTT port, if it was taken and another is in use. */
  readonly takenMqttPort: number | undefined;
}

// The code's blocks are its light squares. On a light terminal they would come out inverted.
const WHITE_ON_BLACK = '\u001b[97;40m';
const PLAIN = '\u001b[0m';

/** Longer links make a code too wide for a terminal. */
const MAX_QR_LINK_LENGTH = 400;

export function formatLinks({ links, hostLink, colour }: Links): string {
  const [best = '', ...others] = links;
  const code = best.length > MAX_QR_LINK_LENGTH ? [] : renderUnicodeCompact(best, { border: 2 }).split('\n');
  return [
    `  ${best}`,
    '',
    ...code.map((row) => `  ${colour ? WHITE_ON_BLACK + row + PLAIN : row}`),
    ...(others.length > 0
      ? ['', 'If that link does not open, try:', ...others.map((link) => `  ${link}`)]
      : []),
    ...(hostLink
      ? [
          '',
          "The host's screen. Do not share or project this link, since whoever has it runs the room:",
          `  ${hostLink}`,
        ]
      : []),
  ].join('\n');
}

export function formatBanner(banner: Banner): string {
  const { version, linkCommand, mqttUrl, outside, locked, takenMqttPort } = banner;
  const state = banner.waiting
    ? 'is waiting for its broker. Once that answers, players'
    : 'is running. Players';
  const user = outside ? `the user name ${PLAYER_ACCOUNT}` : 'any user name';
  return [
    `Sala ${version} ${state} open:`,
    '',
    formatLinks(banner),
    '',
    ...(linkCommand
      ? [
          `This output is not a terminal, so it leaves out ${locked ? 'the password and ' : ''}the host's link. To see the links, run:`,
          `  ${linkCommand}`,
          '',
        ]
      : []),
    `Programs connect to ${mqttUrl}${takenMqttPort === undefined ? '' : ` (port ${takenMqttPort} was taken)`}`,
    ...(outside?.prefix ? [`Every topic begins with ${outside.prefix}/`] : []),
    ...(locked
      ? [`They send the password with ${user}.${linkCommand ? '' : ' The link above carries it.'}`]
      : []),
    ...(outside ? [`That is an outside broker, which pages reach at ${outside.webSocketUrl}`] : []),
    'Press Ctrl+C to stop.',
  ].join('\n');
}
