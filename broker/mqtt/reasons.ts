// Why the broker says no. An MQTT 5 client gets the code and the text. The text never quotes what a client sent.

export const CODES = {
  success: 0x00,
  noSubscriptionExisted: 0x11,
  unspecified: 0x80,
  malformed: 0x81,
  protocolError: 0x82,
  implementationSpecific: 0x83,
  unsupportedVersion: 0x84,
  badClientId: 0x85,
  badPassword: 0x86,
  notAuthorised: 0x87,
  unavailable: 0x88,
  shuttingDown: 0x8b,
  badAuthenticationMethod: 0x8c,
  keepaliveTimeout: 0x8d,
  takenOver: 0x8e,
  badFilter: 0x8f,
  badTopic: 0x90,
  receiveMaximumExceeded: 0x93,
  badTopicAlias: 0x94,
  tooLarge: 0x95,
  quotaExceeded: 0x97,
  noRetain: 0x9a,
  noSharedSubscriptions: 0x9e,
  noSubscriptionIdentifiers: 0xa1,
} as const;

export interface Reason {
  readonly code: number;
  readonly text: string;
}

export function because(code: keyof typeof CODES, text: string): Reason {
  return { code: CODES[code], text };
}

/** What a client sent ends its connection. */
export class ProtocolError extends Error implements Reason {
  readonly code: number;
  readonly text: string;

  constructor(code: keyof typeof CODES, text: string) {
    super(text);
    this.code = CODES[code];
    this.text = text;
  }
}
