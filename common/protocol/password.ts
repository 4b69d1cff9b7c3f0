// The server's password as clients meet it. A link carries it after the route, in the fragment, which no
// server or proxy is sent.

/** The return codes of a CONNACK for a wrong password, and for none: before MQTT 5, and at it. */
export const PASSWORD_REFUSALS: readonly unknown[] = [4, 5, 0x86, 0x87];

/** The user name that goes with it. Only an outside broker looks at that. */
export const PLAYER_ACCOUNT = 'sala';

const FIELD = '?password=';

/** Terminals and chat programs leave these out of a link that ends with one. */
const PUNCTUATION = /[!'()*.~]/g;

export function withPassword(link: string, password: string | undefined): string {
  if (!password) return link;
  const encoded = encodeURIComponent(password).replace(
    PUNCTUATION,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `${link}${link.includes('#') ? '' : '#/'}${FIELD}${encoded}`;
}

/** Parts a fragment into its route and the password after it. */
export function splitPassword(hash: string): { hash: string; password?: string } {
  const at = hash.indexOf(FIELD);
  if (at < 0) return { hash };
  return { hash: hash.slice(0, at), password: decodePassword(hash.slice(at + FIELD.length)) };
}

/** One that a person wrote, with a bare `%` in it, stands as it is. */
export function decodePassword(encoded: string): string {
  try {
    return decodeURIComponent(encoded);
  } catch {
    return encoded;
  }
}
