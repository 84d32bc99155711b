// One run of the host's own `cloudflared`, as a quick tunnel. Its log is the only place where it gives the address.
import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** A failure names `api.trycloudflare.com`, which is no tunnel. */
const ADDRESS = /https:\/\/(?!api\.)[a-z\d-]+\.trycloudflare\.com(?![\w./:@-])/;
const CONNECTED = /Registered tunnel connection|Connection \S+ registered/;
const ROUTINE = /^\S+ (DBG|INF|WRN) /;
/** Asked to stop, it would wait half a minute for open sockets. */
const KILL_MS = 1_000;

const HOW_TO_GET = `--share needs Cloudflare's free program cloudflared, which is not on your PATH. To get it:
  macOS     brew install cloudflared
  Windows   winget install --id Cloudflare.cloudflared
  Linux     https://github.com/cloudflare/cloudflared/releases
Then open a new terminal, and run this again. It needs no account.`;

export class Cloudflared {
  /** Rejects, in words for the host, if the program cannot be run at all. */
  readonly started: Promise<void>;
  /** These two stay unsettled if it never gets so far. */
  readonly address: Promise<string>;
  readonly connected: Promise<void>;
  /** Says how it ended. */
  readonly ended: Promise<string>;
  private readonly child: ChildProcess;
  private complaint = '';

  constructor(localUrl: string, environment: NodeJS.ProcessEnv) {
    // The host key and the database's password are none of its business.
    const env = Object.fromEntries(Object.entries(environment).filter(([name]) => !name.startsWith('MAKIMONO_')));
    const child = spawn('cloudflared', ['tunnel', '--no-autoupdate', '--url', localUrl], {
      env,
      stdio: ['ignore', 'pipe', 'pipe'],
      windowsHide: true,
    });
    this.child = child;
    this.started = new Promise((resolve, reject) => {
      child.once('spawn', resolve).on('error', ({ code, message }: NodeJS.ErrnoException) => {
        reject(new Error(code === 'ENOENT' ? HOW_TO_GET : `cloudflared cannot be run: ${message}`));
      });
    });

    const logs = [child.stdout, child.stderr].map((input) => createInterface({ input }));
    const onLine = (hear: (line: string) => void): void => {
      for (const log of logs) log.on('line', hear);
    };
    const first = (pattern: RegExp): Promise<string> =>
      new Promise((resolve) => onLine((line) => pattern.test(line) && resolve(pattern.exec(line)?.[0] ?? '')));
    this.address = first(ADDRESS);
    this.connected = first(CONNECTED).then(() => {});
    onLine((line) => {
      if (line.trim() && !ROUTINE.test(line)) this.complaint = line.replace(/\p{Cc}/gu, ' ').slice(0, 300);
    });

    const kill = (): void => void child.kill('SIGKILL');
    process.once('exit', kill);
    // A wrapper script's own child could hold the pipes open for ever.
    child.once('exit', () => {
      setTimeout(() => [child.stdout.destroy(), child.stderr.destroy()], KILL_MS).unref();
    });
    this.ended = new Promise((resolve) => {
      child.once('close', (status, signal) => {
        process.off('exit', kill);
        resolve(`cloudflared ended ${signal ? `on ${signal}` : `with status ${status}`}.`);
      });
    });
  }

  /** Its last error, as a sentence to add to ours. */
  get lastWords(): string {
    return this.complaint && ` It said: ${this.complaint}`;
  }

  async stop(): Promise<void> {
    this.child.kill();
    const force = setTimeout(() => this.child.kill('SIGKILL'), KILL_MS);
    await this.ended;
    clearTimeout(force);
  }
}
