// The addresses of servers: this one's as others need it, and another's as someone types it.

export function isLoopback(link: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(link).hostname);
}

/** The address that brought this page will bring others too, through any proxy, unless it is loopback. */
export function shareableBase(page: string, serverLinks: readonly string[]): string {
  const own = new URL('./', page).href;
  return [own, ...serverLinks].find((link) => !isLoopback(link)) ?? own;
}

/** Undefined for anything but a web address, whose `http://` may be left out. */
export function typedAddress(typed: string): string | undefined {
  const address = typed.trim();
  if (/\s/.test(address)) return undefined;
  try {
    const url = new URL(address.includes('://') ? address : `http://${address}`);
    return /^https?:$/.test(url.protocol) ? url.href : undefined;
  } catch {
    return undefined;
  }
}
