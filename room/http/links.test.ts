import type { NetworkInterfaceInfo } from 'node:os';
import { expect, test } from 'vitest';
import { reachableHosts } from './links.ts';

function adapter(address: string, mac = 'a4:5e:60:01:02:03'): NetworkInterfaceInfo {
  const shared = { address, mac, internal: address === '127.0.0.1', netmask: '', cidr: null };
  return address.includes(':') ? { ...shared, family: 'IPv6', scopeid: 0 } : { ...shared, family: 'IPv4' };
}

const lo = [adapter('127.0.0.1')];

test.each([
  ['docker0', adapter('172.17.0.1')],
  ['br-5d1c', adapter('172.18.0.1')],
  ['utun4', adapter('10.8.0.2')],
  ['office', adapter('10.9.0.2', '00:00:00:00:00:00')],
  ['vEthernet (WSL)', adapter('172.29.0.1')],
  ['Ethernet 2', adapter('192.168.56.1', '0a:00:27:00:00:05')],
  ['Ethernet 3', adapter('100.101.102.103')],
  ['en5', adapter('169.254.3.4')],
])('%s comes after the LAN', (name, other) => {
  const interfaces = { lo, [name]: [other], 'Wi-Fi': [adapter('fe80::1'), adapter('192.168.1.20')] };
  expect(reachableHosts(undefined, interfaces)).toEqual(['192.168.1.20', other.address]);
});

test('a specific host is the only link', () => {
  const interfaces = { lo, eth0: [adapter('10.0.0.5')] };
  expect(reachableHosts('::1', interfaces)).toEqual(['[::1]']);
  expect(reachableHosts('0.0.0.0', interfaces)).toEqual(['10.0.0.5']);
});

test('without IPv4 it offers IPv6, and without a network localhost', () => {
  const interfaces = { lo, eth0: [adapter('fe80::1'), adapter('fd00::5')] };
  expect(reachableHosts(undefined, interfaces)).toEqual(['[fd00::5]']);
  expect(reachableHosts('0.0.0.0', interfaces)).toEqual(['localhost']);
  expect(reachableHosts(undefined, { lo })).toEqual(['localhost']);
});
