// What the host reads once Sala is up.

import { renderUnicodeCompact } from 'uqr';

interface Banner {
  readonly version: string;
  readonly links: readonly string[];
  readonly hostLink: string;
  readonly mqttUrl: string;
  readonly locked: boolean;
  /** The default MQTT port, if it was taken and another is in use. */
  readonly takenMqttPort: number | undefined;
  readonly colour: boolean;
}

// The code's blocks are its light squares. On a light terminal they would come out inverted.
const WHITE_ON_BLACK = '\u001b[97;40m';
const PLAIN = '\u001b[0m';

/** Longer links make a code too wide for a terminal. */
const MAX_QR_LINK_LENGTH = 400;

export function formatBanner({
  version,
  links,
  hostLink,
  mqttUrl,
  locked,
  takenMqttPort,
  colour,
}: Banner): string {
  const [best = '', ...others] = links;
  const code = best.length > MAX_QR_LINK_LENGTH ? [] : renderUnicodeCompact(best, { border: 2 }).split('\n');
  return [
    `Sala ${version} is running. Players open:`,
    '',
    `  ${best}`,
    '',
    ...code.map((row) => `  ${colour ? WHITE_ON_BLACK + row + PLAIN : row}`),
    '',
    ...(others.length > 0
      ? ['If that link does not open, try:', ...others.map((link) => `  ${link}`), '']
      : []),
    "The host's screen. Do not share or project this link, since whoever has it runs the room:",
    `  ${hostLink}`,
    '',
    `Programs connect to ${mqttUrl}${takenMqttPort === undefined ? '' : ` (port ${takenMqttPort} was taken)`}`,
    ...(locked ? ['They send the password with any user name. The link above carries it.'] : []),
    'Press Ctrl+C to stop.',
  ].join('\n');
}
