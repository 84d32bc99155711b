import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Settings } from './settings.ts';

const EVERYWHERE = ['0.0.0.0', '::'];

/** A name or an address that leads only to the machine that uses it. */
export function isLoopback(host: string): boolean {
  return /^(localhost|::1|\[::1\]|(::ffff:)?127(\.\d+){3})$/i.test(host);
}

/** It listens beyond this machine, or has been told of a proxy or a name that brings others to it. */
export function isReachable({ host, publicUrl, allowHost = [], trustProxy = 0, share }: Settings): boolean {
  return !isLoopback(host) || share !== undefined || publicUrl !== undefined || allowHost.length > 0 || trustProxy > 0;
}

/** The address for a browser on the server's own machine. */
export function localUrl({ address, port }: AddressInfo): string {
  const host = EVERYWHERE.includes(address) ? '127.0.0.1' : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Where other devices can reach a server that listens everywhere. A home network's usual range comes first. */
export function lanUrls({ address, port }: AddressInfo): string[] {
  if (!EVERYWHERE.includes(address)) return [];
  const rank = (ip: string): number => (ip.startsWith('192.168.') ? 0 : ip.startsWith('10.') ? 1 : 2);
  return Object.values(networkInterfaces())
    .flatMap((interfaces = []) => interfaces.filter(({ family, internal }) => family === 'IPv4' && !internal))
    .sort((a, b) => rank(a.address) - rank(b.address))
    .map((one) => `http://${one.address}:${port}`);
}
