// Both ends of the line between the benchmark and a peer's process.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type Contender, patiently } from './load.ts';

/** In the peer: gives its port, and then its processor time whenever it is asked. */
export function reportTo(server: { address(): unknown }): void {
  process.send?.((server.address() as AddressInfo).port);
  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    process.send?.((user + system) / 1000);
  });
  process.on('disconnect', () => process.exit());
}

export async function startPeer(
  file: string,
  argument: string,
): Promise<Pick<Contender, 'cpuMs' | 'stop'> & { url: string }> {
  const child = fork(new URL(file, import.meta.url), [argument], { env: { ...process.env, NODE_ENV: 'production' } });
  const next = async (): Promise<number> => (await patiently(once(child, 'message')))[0];
  return {
    url: `http://127.0.0.1:${await next()}`,
    cpuMs() {
      child.send('cpu');
      return next();
    },
    async stop() {
      if (child.kill()) await once(child, 'exit');
    },
  };
}
