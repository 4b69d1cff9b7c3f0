// The addresses at which others can reach this machine, the likeliest first.

import { isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { isEveryInterface } from './listen.ts';

type Interfaces = Readonly<Record<string, readonly Adapter[] | undefined>>;
type Adapter = Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>;

/** What Linux, macOS and Windows call the interfaces of VPNs, containers and virtual machines. */
const VIRTUAL_NAME =
  /^(docker|br-|bridge|veth|virbr|lx[cd]|incus|podman|cni|flannel|cali|vmnet|vboxnet|vnic|u?tun|tap|wg|zt|ppp|ipsec|feth)|vpn|tailscale|zerotier|wireguard|nordlynx|hamachi|warp|vmware|virtualbox/i;
/** A tunnel has no hardware address. The others are VirtualBox's host-only adapter and Docker's. */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|0a:00:27|02:42)/;
/** 100.64.0.0/10, from which Tailscale and its like give addresses. */
const SHARED_RANGE = /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\./;
const PRIVATE_RANGE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;

function rank(name: string, { address, family, mac }: Adapter): number {
  if (VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac) || SHARED_RANGE.test(address)) return 3;
  // Self-assigned: the cable is in, and no router answered.
  if (family === 'IPv6' || address.startsWith('169.254.')) return 2;
  return PRIVATE_RANGE.test(address) ? 0 : 1;
}

/** Host names as they stand in a URL, for a server that listens on `host`. Never empty. */
export function reachableHosts(host: string | undefined, interfaces: Interfaces): string[] {
  if (!isEveryInterface(host)) return [bracket(host)];

  const outward = Object.entries(interfaces)
    .flatMap(([name, adapters = []]) =>
      adapters.map((adapter) => ({ ...adapter, rank: rank(name, adapter) })),
    )
    .filter(({ internal }) => !internal)
    .sort((a, b) => a.rank - b.rank);
  // Nobody types an IPv6 address unless there is no other, and browsers open no link-local one.
  const v4 = outward.filter(({ family }) => family === 'IPv4');
  const v6 = host === '0.0.0.0' ? [] : outward.filter(({ address }) => !/^fe80:/i.test(address));
  const hosts = (v4.length > 0 ? v4 : v6).map(({ address }) => bracket(address));
  return hosts.length > 0 ? [...new Set(hosts)] : ['localhost'];
}

interface PageAddress {
  readonly host?: string;
  readonly port: number;
  readonly secure: boolean;
  readonly publicUrl?: string;
}

/** Where others can open the page, best first, on the networks that this machine is on now. */
export function pageLinks({ host, port, secure, publicUrl }: PageAddress): string[] {
  if (publicUrl) return [publicUrl];
  return reachableHosts(host, networkInterfaces()).map(
    (at) => `${secure ? 'https' : 'http'}://${at}:${port}/`,
  );
}

function bracket(host: string): string {
  return isIPv6(host) ? `[${host}]` : host;
}
