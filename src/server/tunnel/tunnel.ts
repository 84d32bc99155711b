// Keeps a quick tunnel open in front of a server, and keeps that server's settings true to it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ShareState } from '../base/protocol.ts';
import type { Settings } from '../base/settings.ts';
import { Cloudflared } from './cloudflared.ts';

/** In milliseconds. docs/limits.md states them. */
const WAITS = {
  address: 30_000,
  connection: 20_000,
  /** A name that is looked up before it exists is remembered as missing, by some routers for half an hour. */
  name: 10_000,
  answer: 5_000,
  firstChecks: 3_000,
  laterChecks: 30_000,
  /** It doubles with each failure in a row. */
  retry: 5_000,
  longestRetry: 300_000,
};
const FIRST_CHECKS = 8;
/** A link that has worked is called silent after so many checks in a row, and then given up. */
const MISSES = { silent: 2, lost: 10 };

export type TunnelNews =
  { state: 'open' | 'silent'; url: string } | { state: 'closed'; why: string; retrySeconds: number };

export interface TunnelOptions {
  /** The running server's own, whose `publicUrl` and `share` are kept up to date. */
  settings: Settings;
  localUrl: string;
  report(news: TunnelNews): void;
  env?: NodeJS.ProcessEnv;
  waits?: Partial<typeof WAITS>;
}

export class Tunnel {
  private readonly options: TunnelOptions;
  private readonly waits: typeof WAITS;
  private readonly closing = new AbortController();
  private program: Cloudflared;
  private running: Promise<void> | undefined;
  private failures = 0;

  constructor(options: TunnelOptions) {
    this.options = options;
    this.waits = { ...WAITS, ...options.waits };
    this.program = this.launch();
  }

  /** Resolves once the program runs, and rejects if there is none. All that follows is reported. */
  async open(): Promise<void> {
    await this.program.started;
    this.running = this.keepOpen();
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.program.stop();
    await this.running;
  }

  private launch(): Cloudflared {
    this.set('opening');
    return new Cloudflared(this.options.localUrl, this.options.env ?? process.env);
  }

  private set(share: ShareState, publicUrl?: string): void {
    Object.assign(this.options.settings, { share, publicUrl });
  }

  private async keepOpen(): Promise<void> {
    const { signal } = this.closing;
    for (;;) {
      const why = await this.run(this.program);
      this.set('closed');
      if (signal.aborted) return;
      const wait = Math.min(this.waits.retry * 2 ** this.failures++, this.waits.longestRetry);
      this.options.report({ state: 'closed', why, retrySeconds: Math.ceil(wait / 1000) });
      await sleep(wait, undefined, { signal }).catch(() => {});
      if (signal.aborted) return;
      this.program = this.launch();
    }
  }

  /** Lasts as long as this run of the program is of use, and says why it is no longer. */
  private async run(program: Cloudflared): Promise<string> {
    const over = new AbortController();
    const watched = program.started.then(() => this.watch(program, over.signal));
    const why = await Promise.race([watched, program.ended]).catch(({ message }: Error) => message);
    over.abort();
    await program.stop();
    return why + program.lastWords;
  }

  private async watch(program: Cloudflared, signal: AbortSignal): Promise<string> {
    const { waits } = this;
    const pause = (ms: number): Promise<undefined> => sleep(ms, undefined, { signal });
    const url = await Promise.race([program.address, pause(waits.address)]);
    if (!url) return `cloudflared gave no address in ${Math.ceil(waits.address / 1000)} seconds.`;
    this.set('opening', url);
    await Promise.race([program.connected, pause(waits.connection)]);
    await pause(waits.name);

    // One that has never answered here is kept: the fault may be only in this network's look-up of its name.
    let hasAnswered = false;
    for (let misses = 0; !hasAnswered || misses < MISSES.lost; ) {
      misses = (await this.answers(url)) ? 0 : misses + 1;
      signal.throwIfAborted();
      if (misses === 0) [hasAnswered, this.failures] = [true, 0];
      const state = misses === 0 ? 'open' : misses === (hasAnswered ? MISSES.silent : FIRST_CHECKS) && 'silent';
      if (state && state !== this.options.settings.share) {
        this.set(state, url);
        this.options.report({ state, url });
      }
      await pause(this.options.settings.share === 'opening' ? waits.firstChecks : waits.laterChecks);
    }
    return 'The link has stopped answering.';
  }

  /** Cloudflare's own error pages are answers too, but not this one. */
  private async answers(url: string): Promise<boolean> {
    const send = this.options.settings.fetch ?? fetch;
    try {
      const signal = AbortSignal.timeout(this.waits.answer);
      const response = await send(`${url}/api/health`, { redirect: 'manual', signal });
      return (await response.text()) === '{"ok":true}';
    } catch {
      return false;
    }
  }
}
