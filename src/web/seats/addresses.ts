// Who can open an address, and how a seat is carried from one address of a server to the next.
import type { ServerInfo } from '../../server/base/protocol.ts';

const THIS_MACHINE = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK =
  /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|[^.:]+|.+\.(local|internal|home\.arpa))$/;

export function reachOf(origin: string): 'machine' | 'network' | 'beyond' {
  const { hostname } = new URL(origin);
  return THIS_MACHINE.test(hostname) ? 'machine' : THIS_NETWORK.test(hostname) ? 'network' : 'beyond';
}

/** The address to give to others, from a page that was opened at `here`. */
export function originToShare(here: string, { publicUrl, share }: Partial<ServerInfo> = {}): string {
  return ((share || reachOf(here) === 'machine') && publicUrl) || here;
}

function linkTo(table: string, pasted: string): URL | undefined {
  const link = URL.canParse(pasted.trim()) ? new URL(pasted.trim()) : undefined;
  return link?.pathname === `/t/${table}` ? link : undefined;
}

/** What follows the # of a link to a seat at this table, whatever address it was made for. */
export function secretsIn(table: string, pasted: string): URLSearchParams | undefined {
  const secrets = new URLSearchParams(linkTo(table, pasted)?.hash.slice(1));
  return secrets.get('token') ? secrets : undefined;
}

/** The seat's token is about to go there, so it must be a link to this table, at another address of the same tunnels. */
export function newOriginIn(table: string, pasted: string, here: string): string | undefined {
  const origin = linkTo(table, pasted)?.origin;
  const parent = (address: string): string => address.replace(/\/\/[^.]+\./, '//');
  return origin && origin !== here && parent(origin) === parent(here) && parent(origin) !== origin ? origin : undefined;
}
