// Posts tables' news to Discord. It follows the stored log from the side, so no command waits for it, and all that it
// knows is in the database: under a lease, any server takes up where another left off.
import { setTimeout as sleep } from 'node:timers/promises';
import { keeperOf } from '../../engine/state/keeper.ts';
import type { WebhookRow } from '../../store/schema.ts';
import type { DiscordTrouble } from '../base/protocol.ts';
import { newId } from '../base/secrets.ts';
import type { Settings } from '../base/settings.ts';
import type { Lobby } from '../tables/lobby.ts';
import { newsOf, type Progress } from './news.ts';
import { type Message, type Outcome, post } from './webhook.ts';

const TABLES_AT_ONCE = 32;
/** Far longer than one message can take. */
const LEASE_MS = 60_000;
const RETRY_MS = { first: 5_000, most: 600_000 };
/** A message that is cut off is sent again, so one in flight is given a moment. */
const CLOSING_MS = 2_000;

const NOTICES: Partial<Record<Outcome['result'], string>> = {
  deleted: 'Posting to Discord has stopped: its webhook was deleted, or is wrong. Give a new one in Menu > Discord.',
  'no-channel': 'Posting to Discord has stopped: that channel takes no messages. Give another in Menu > Discord.',
  refused: 'Discord refused a message, which has been left out. Posting goes on.',
} satisfies Partial<Record<DiscordTrouble, string>>;

/** Stores the progress, and renews the lease unless told otherwise. False once the lease is lost. */
type Save = (changes?: Partial<WebhookRow>) => Promise<boolean>;

export class Poster {
  private readonly lobby: Lobby;
  private readonly settings: Settings;
  private readonly now: () => number;
  private readonly timer: NodeJS.Timeout;
  private readonly working = new Map<string, Promise<void>>();
  private readonly requests = new Set<AbortController>();
  private pausedUntil = 0;
  private isLooking = false;
  private isClosed = false;

  constructor(lobby: Lobby, settings: Settings) {
    this.lobby = lobby;
    this.settings = settings;
    this.now = settings.now ?? Date.now;
    this.timer = setInterval(() => void this.round(), lobby.host.limits.discordEveryMs);
  }

  /** The table's plain address, which opens no seat. */
  linkTo(table: string, { origin }: Pick<Progress, 'origin'>): string | undefined {
    const server = this.settings.publicUrl ?? origin;
    return server && `${server}/t/${table}`;
  }

  /** Serves each table that is due. A slow one holds up neither the others nor the next round. */
  async round(): Promise<void> {
    if (this.isLooking || this.now() < this.pausedUntil) return;
    const { store, log } = this.lobby.host;
    this.isLooking = true;
    // While the database is away, play itself says so loudly enough.
    const due = await store.discord.due(this.now(), TABLES_AT_ONCE - this.working.size).catch((err: unknown) => {
      log.debug({ err }, 'webhooks not read');
      return [];
    });
    this.isLooking = false;
    const begun = due.map((table) => {
      if (this.isClosed || this.working.has(table)) return undefined;
      const work = this.serve(table)
        .catch((err: unknown) => log.warn({ err, table }, 'not posted to Discord'))
        .finally(() => this.working.delete(table));
      this.working.set(table, work);
      return work;
    });
    await Promise.all(begun);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.timer);
    const finished = Promise.all(this.working.values());
    await Promise.race([finished, sleep(CLOSING_MS, undefined, { ref: false })]);
    for (const request of this.requests) request.abort();
    await finished;
  }

  private async serve(table: string): Promise<void> {
    const { discord } = this.lobby.host.store;
    const lease = newId();
    const row = await discord.takeLease(table, lease, this.now(), this.now() + LEASE_MS);
    if (!row?.address) return;
    const progress: Progress = JSON.parse(row.progress);
    const save: Save = (changes) =>
      discord.save(table, lease, { progress: JSON.stringify(progress), busy_until: this.now() + LEASE_MS, ...changes });

    let wakeAt: number | undefined = 0;
    if (progress.outbox.length === 0) {
      const news = await newsOf(await this.lobby.visit(table), progress, this.now(), this.linkTo(table, progress));
      Object.assign(progress, { cursor: news.cursor, outbox: news.outbox, awaited: news.awaited });
      wakeAt = news.wakeAt;
      if (!(await save({ seen: news.seen }))) return;
    }
    const waitMs = await this.deliver(table, row.address, progress, save);
    await save({ busy_until: this.now() + waitMs, wake_at: progress.outbox.length > 0 ? 0 : (wakeAt ?? null) });
  }

  /** Empties the outbox as far as Discord allows, and says how long to leave it alone. */
  private async deliver(table: string, address: string, progress: Progress, save: Save): Promise<number> {
    for (;;) {
      const [message] = progress.outbox;
      if (!message || this.isClosed || this.now() < this.pausedUntil) return 0;
      const { result, waitMs, isGlobal } = await this.send(address, message);
      if (isGlobal) this.pausedUntil = this.now() + waitMs;
      if (result === 'limited') return waitMs;
      const isNew = result !== progress.trouble;
      progress.trouble = result === 'posted' ? undefined : result;
      if (isNew && progress.trouble) this.lobby.host.log.warn({ table, result }, 'Discord did not take a message');
      if (result === 'unreachable')
        return Math.max(waitMs, Math.min(RETRY_MS.first * 2 ** progress.failures++, RETRY_MS.most));

      // Discord bans an address that goes on posting to a webhook that is gone.
      const isOver = result === 'deleted' || result === 'no-channel';
      progress.outbox = isOver ? [] : progress.outbox.slice(1);
      progress.failures = 0;
      if (result === 'posted') progress.postedAt = this.now();
      if (!(await save(isOver ? { address: null } : {}))) return 0;
      if (isNew) await this.tellKeeper(table, NOTICES[result]);
      if (waitMs > 0) return waitMs;
    }
  }

  private async send(address: string, message: Message): Promise<Outcome> {
    const request = new AbortController();
    const giveUp = setTimeout(() => request.abort(), this.lobby.host.limits.discordAnswerMs);
    this.requests.add(request);
    const outcome = await post(this.settings.fetch ?? fetch, address, message, request.signal);
    this.requests.delete(request);
    clearTimeout(giveUp);
    return outcome;
  }

  private async tellKeeper(table: string, notice: string | undefined): Promise<void> {
    if (!notice) return;
    const room = await this.lobby.visit(table);
    await room.announce(notice, keeperOf(room.table.records));
  }
}
