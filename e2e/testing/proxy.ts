import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** The network between a server and its database, which a test can break. */
export class DatabaseProxy {
  url = '';
  private state: 'up' | 'refusing' | 'silent' = 'up';
  private readonly lines = new Set<{ near: Socket; far: Socket }>();

  static async before(database: string): Promise<DatabaseProxy> {
    const proxy = new DatabaseProxy();
    const target = new URL(database);
    const listener = createServer({ noDelay: true, allowHalfOpen: true }, (near) => proxy.take(near, target));
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => {
      proxy.cut();
      listener.close();
    });
    const { port } = listener.address() as AddressInfo;
    proxy.url = Object.assign(new URL(database), { host: `127.0.0.1:${port}` }).href;
    return proxy;
  }

  /** As when the database stops: every connection ends, and new ones are turned away. */
  cut(): void {
    this.state = 'refusing';
    for (const { near, far } of this.lines) for (const socket of [near, far]) socket.destroy();
    this.lines.clear();
  }

  /** As when its machine vanishes: nothing ends, and no connection made so far is ever answered again. */
  silence(): void {
    this.state = 'silent';
    for (const { near, far } of this.lines) {
      near.unpipe();
      far.unpipe();
    }
  }

  mend(): void {
    this.state = 'up';
  }

  private take(near: Socket, { hostname, port }: URL): void {
    if (this.state === 'refusing') {
      near.destroy();
      return;
    }
    const far = connect({ host: hostname, port: Number(port || 5432), noDelay: true });
    this.lines.add({ near, far });
    near.on('error', () => far.destroy());
    far.on('error', () => near.destroy());
    if (this.state === 'up') near.pipe(far).pipe(near);
  }
}
