import type { RunningServer } from '../server/server.ts';
import { Tunnel, type TunnelNews } from '../server/tunnel/tunnel.ts';

export const SHARING = `Opening a tunnel, which takes about 15 seconds. All that passes through it can be read by Cloudflare.
Its address is new at every start. Play from the address above yourself: that one stays, and so does your seat.`;

function inWords(news: TunnelNews): string {
  if (news.state === 'closed')
    return `There is no tunnel. ${news.why}\nTables go on working on this machine. Trying for a new address in ${news.retrySeconds} seconds.`;
  if (news.state === 'open')
    return `Friends anywhere can reach this server at ${news.url}\nSend them the link from "Invite players", in your table's menu.`;
  return `The tunnel's address is ${news.url}, but it does not answer from here. Still checking.
Try it on a phone with Wi-Fi off. A firewall that blocks port 7844 stops a tunnel, as does a config.yaml in ~/.cloudflared.`;
}

/** If the host has no `cloudflared`, it closes the server and throws. */
export async function share({ api, url, close }: RunningServer): Promise<Tunnel> {
  const tunnel = new Tunnel({ settings: api.settings, localUrl: url, report: (news) => console.log(inWords(news)) });
  await tunnel.open().catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return tunnel;
}
