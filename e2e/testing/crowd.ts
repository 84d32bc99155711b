import { expect, onTestFinished, vi } from 'vitest';
import type { Fields } from '../../src/engine/base/json.ts';
import { Chance } from '../../src/engine/testing/chance.ts';
import type { Failure } from '../../src/server/base/protocol.ts';
import { makeTable, type SeatClient } from '../../src/server/testing/client.ts';
import { Bot } from './bot.ts';

const HP = 1_000_000;
const BLOW = { type: 'damage', target: 'post', amount: 1 };

/** A long run beside other work needs more, which FAULT_PATIENCE gives in seconds. */
export const PATIENTLY = { timeout: Number(process.env.FAULT_PATIENCE ?? 90) * 1000, interval: 10 };

export interface CrowdOptions {
  tables?: number;
  seed?: number;
  flaky?: boolean;
}

/** A roll that is made twice shows in the log, and almost surely gets another answer. */
const rollNamed = (id: string): Fields => ({ type: 'roll', expression: `1d1000000 # ${id}` });

/** Tables in full play. At each, a GM strikes a post while two players roll. */
export class Crowd {
  readonly bots: Bot[] = [];
  private readonly tables: { gm: Bot; players: Bot[] }[] = [];

  static async gather(servers: string[], { tables = 2, seed = 1, flaky }: CrowdOptions = {}): Promise<Crowd> {
    const crowd = new Crowd();
    const chance = new Chance(seed);
    const seated: [SeatClient, SeatClient[]][] = [];
    while (seated.length < tables) {
      const gm = await makeTable(chance.pick(servers), { ruleset: 'naruto-wars' });
      await gm.send({ type: 'add-character', character: 'post', sheet: { hp: HP } });
      seated.push([gm, [await gm.seatAnother('Ann'), await gm.seatAnother('Bo')]]);
    }
    const botFor = (seat: SeatClient, compose: (id: string) => Fields): Bot => {
      const bot = new Bot(seat, compose, { chance: new Chance(chance.between(1, 1e6)), servers, flaky });
      onTestFinished(() => bot.leave());
      crowd.bots.push(bot);
      return bot;
    };
    for (const [gm, players] of seated)
      crowd.tables.push({ gm: botFor(gm, () => BLOW), players: players.map((seat) => botFor(seat, rollNamed)) });
    return crowd;
  }

  get refusals(): Failure[] {
    return this.bots.flatMap(({ refusals }) => refusals);
  }

  get stranded(): number {
    return this.bots.reduce((sum, { stranded }) => sum + stranded, 0);
  }

  /** Until every seat has had this many more commands answered. */
  async playsOn(commands: number): Promise<void> {
    const goals = this.bots.map((bot) => ({ bot, goal: bot.answers.size + commands }));
    await vi.waitUntil(() => goals.every(({ bot, goal }) => bot.answers.size >= goal), PATIENTLY);
  }

  /** Until something more has been refused at every table. */
  async isRefused(): Promise<void> {
    const before = new Map(this.bots.map((bot) => [bot, bot.refusals.length]));
    const wasRefused = (bot: Bot): boolean => bot.refusals.length !== before.get(bot);
    await vi.waitUntil(() => this.tables.every(({ gm, players }) => [gm, ...players].some(wasRefused)), PATIENTLY);
  }

  /** Ends play. Each command counted once, as it was answered, and each seat has the server's view. */
  async expectNothingLostOrDoubled(): Promise<void> {
    for (const bot of this.bots) bot.rest();
    await vi.waitUntil(() => this.bots.every(({ unanswered }) => unanswered.size === 0), PATIENTLY);
    await this.expectOnlyAnsweredKept();
    for (const bot of this.bots) await expect.poll(() => bot.line.view, PATIENTLY).toEqual(await bot.seat.view());
  }

  async expectOnlyAnsweredKept(): Promise<void> {
    for (const { gm, players } of this.tables) {
      expect((await gm.seat.view()).characters.post?.hp).toBe(HP - gm.answers.size);
      const rolls = (await gm.seat.log()).flatMap(({ lines }) => lines.flatMap(({ roll }) => roll ?? []));
      const logged = rolls.map(({ label, total }) => `${label}: ${total}`);
      const answered = players.flatMap(({ answers }) =>
        [...answers].flatMap(([id, replies]) => replies.map(({ total }) => `${id}: ${total}`)),
      );
      expect(logged.sort()).toEqual([...new Set(answered)].sort());
    }
  }
}
