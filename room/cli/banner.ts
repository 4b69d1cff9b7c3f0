// What the host reads once Sala is up.

import { renderUnicodeCompact } from 'uqr';

interface Banner {
  readonly version: string;
  readonly links: readonly string[];
  readonly mqttUrl: string;
  /** The default MQTT port, if it was taken and another is in use. */
  readonly takenMqttPort: number | undefined;
  readonly colour: boolean;
}

// The code's blocks are its light squares. On a light terminal they would come out inverted.
const WHITE_ON_BLACK = '\u001b[97;40m';
const PLAIN = '\u001b[0m';

/** Longer links make a code too wide for a terminal. */
const MAX_QR_LINK_LENGTH = 400;

export function formatBanner({ version, links, mqttUrl, takenMqttPort, colour }: Banner): string {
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
    `Programs connect to ${mqttUrl}${takenMqttPort === undefined ? '' : ` (port ${takenMqttPort} was taken)`}`,
    'Press Ctrl+C to stop.',
  ].join('\n');
}
