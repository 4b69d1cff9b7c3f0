// The names under which Sala answers. A site can point its own name at Sala's address (DNS rebinding), and its
// pages are then of Sala's origin. Only the name in `Host` gives them away.

import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { domainToASCII } from 'node:url';
import type { Warn } from '#broker/warnings.ts';

/** Gives the sentence that refuses a request, or undefined for one that may go on. */
export type HostCheck = (headers: IncomingHttpHeaders) => string | undefined;

interface HostCheckOptions {
  /** Accepted beside those that no site can own. */
  readonly names: readonly string[];
  /** Sala's own, in PEM. The names that it is for are accepted too. */
  readonly certificate?: Buffer;
  readonly warn: Warn;
}

const NAME = /^[\w-]+(\.[\w-]+)*$/;
const MAX_NAME_LENGTH = 253;
/** The public DNS does not hand these out: a single label, and whatever is under .local or .localhost. */
const LOCAL_NAME = /^[^.]+$|\.local(host)?$/;

/** As a browser sends it, in lower case and Punycode, but with no final dot. Undefined if it is no name or address. */
export function readHostName(text: string): string | undefined {
  // domainToASCII would stop reading at one of these, and accept what came before.
  if (/[\s/\\?#]/.test(text)) return undefined;
  const name = domainToASCII(text).replace(/\.$/, '');
  return name.startsWith('[') || (name.length <= MAX_NAME_LENGTH && NAME.test(name)) ? name : undefined;
}

export function hostCheck({ names, certificate, warn }: HostCheckOptions): HostCheck {
  const known = new Set(names.map(readHostName));
  const certified = certificate && new X509Certificate(certificate);

  function accepts(name: string): boolean {
    if (name.startsWith('[') || isIP(name) || LOCAL_NAME.test(name) || known.has(name)) return true;
    return certified?.checkHost(name) !== undefined;
  }

  return (headers) => {
    // A browser always names a host, so a request with none is a program's, such as a health check over HTTP/1.0.
    for (const authority of [headers.host, forwardedHost(headers)]) {
      if (authority === undefined) continue;
      const name = readHostName(authority.replace(/:\d*$/, ''));
      if (name === undefined)
        return 'The Host header holds no name or address that --allow-host could allow.';
      if (accepts(name)) continue;
      warn(`Refused a request for ${name}. If that name is yours, give --allow-host ${name}.`);
      return `Sala does not answer to the name ${name}. Its host can allow that with --allow-host ${name}.`;
    }
    return undefined;
  };
}

/** What the browser asked a proxy for. Each further proxy adds its own after it. */
export function forwardedHost(headers: IncomingHttpHeaders): string | undefined {
  const [first = ''] = String(headers['x-forwarded-host'] ?? '').split(',');
  return first.trim() || undefined;
}

/** This machine's name, alone and in each of the domains that it is set up to be in. No DNS server is asked. */
export function machineNames(own = hostname(), domains = localDomains()): string[] {
  const [label] = own.split('.');
  return [own, ...domains.map((domain) => `${label}.${domain}`)];
}

function localDomains(): string[] {
  if (process.platform === 'win32') return process.env.USERDNSDOMAIN ? [process.env.USERDNSDOMAIN] : [];
  try {
    const lines = readFileSync('/etc/resolv.conf', 'utf8').matchAll(/^(?:search|domain)[ \t]+(.*\S)/gm);
    return [...lines].flatMap(([, domains = '']) => domains.split(/\s+/));
  } catch {
    return [];
  }
}
