import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Limits } from '../../src/server/base/limits.ts';

export const PROGRAM = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export interface ServerOptions {
  /** Further flags for `makimono serve`. */
  args?: string[];
  env?: Record<string, string>;
  /** A folder of the caller's own, which is then not removed. */
  data?: string;
  /** Default: this checkout's. */
  program?: string;
}

/** An `env` that changes limits which have no flag, before the program starts. */
export function withLimits(limits: Partial<Limits>): Record<string, string> {
  const file = new URL('../server/base/limits.js', pathToFileURL(PROGRAM));
  const source = `import { SERVER_LIMITS } from '${file}'; Object.assign(SERVER_LIMITS, ${JSON.stringify(limits)});`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(source)}` };
}

/** The built program, on a free port of this machine and with a data folder of its own. */
export class TestServer {
  url = '';
  /** Standard output and standard error, of every run. */
  output = '';
  readonly data: string;
  private readonly options: ServerOptions;
  private child: ChildProcess | undefined;

  constructor(options: ServerOptions = {}) {
    this.options = options;
    this.data = options.data ?? mkdtempSync(join(tmpdir(), 'makimono-'));
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** Resolves once it is listening: on the same port as before, if it has run before. */
  start(): Promise<this> {
    const port = this.url ? new URL(this.url).port : '0';
    const args = [
      this.options.program ?? PROGRAM,
      'serve',
      '--port',
      port,
      '--data',
      this.data,
      ...(this.options.args ?? []),
    ];
    const child = spawn(process.execPath, args, { env: { ...process.env, ...this.options.env } });
    this.child = child;
    const from = this.output.length;
    return new Promise((resolve, reject) => {
      const read = (chunk: string): void => {
        this.output += chunk;
        const url = /running at (\S+)\n/.exec(this.output.slice(from))?.[1];
        if (!url) return;
        this.url = url;
        resolve(this);
      };
      child.stdout.setEncoding('utf8').on('data', read);
      child.stderr.setEncoding('utf8').on('data', read);
      child.on('close', (status) => reject(new Error(`The server ended (${status}): ${this.output.slice(from)}`)));
    });
  }

  /** Resolves with its exit status, which is null if the signal ended it. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    const { child } = this;
    if (child?.kill(signal)) await once(child, 'close');
    return child?.exitCode ?? null;
  }

  /** Kills it with no warning, and starts it again at the same address. */
  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** Kills it and removes its data. */
  async stop(): Promise<void> {
    await this.kill();
    if (!this.options.data) rmSync(this.data, { recursive: true, force: true });
  }
}

export function startServer(options?: ServerOptions): Promise<TestServer> {
  return new TestServer(options).start();
}
