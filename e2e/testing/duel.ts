import { expect, onTestFinished, vi } from 'vitest';
import { Chance } from '../../src/engine/testing/chance.ts';
import { makeTable, type SeatClient } from '../../src/server/testing/client.ts';
import { Bot } from './bot.ts';
import { PATIENTLY } from './crowd.ts';

const HP = 1_000_000;
const FIGHTERS = ['red', 'blue'];

/** A table at which two characters fight by themselves without end. The GM watches through each server. */
export class Duel {
  private readonly gm: SeatClient;
  private readonly watchers: Bot[];

  private constructor(gm: SeatClient, servers: string[]) {
    this.gm = gm;
    this.watchers = servers.map((server) => new Bot(gm, () => ({}), { chance: new Chance(1), servers: [server] }));
    for (const watcher of this.watchers) {
      watcher.rest();
      onTestFinished(() => watcher.leave());
    }
  }

  static async begin(servers: [string, ...string[]]): Promise<Duel> {
    const gm = await makeTable(servers[0], { ruleset: 'naruto-wars' });
    for (const name of FIGHTERS) {
      await gm.send({ type: 'add-character', character: name, sheet: { name, side: name, hp: HP, maxHp: HP } });
      await gm.send({ type: 'auto', target: name });
    }
    const duel = new Duel(gm, servers);
    await vi.waitUntil(() => duel.watchers.every(({ line }) => line.view), PATIENTLY);
    await gm.send({ type: 'start-combat', order: FIGHTERS });
    return duel;
  }

  /** Until each watcher has been shown this many more moves. */
  async playsOn(moves: number): Promise<void> {
    const goals = this.watchers.map(({ shown }) => ({ shown, goal: shown.length + moves }));
    await vi.waitUntil(() => goals.every(({ shown, goal }) => shown.length >= goal), PATIENTLY);
  }

  /** Ends play. Each turn was played once, each blow counted once, and whatever was shown has been kept. */
  async expectEachMoveOnce(): Promise<void> {
    await this.gm.send({ type: 'stop-playing' });
    const [log, view] = [await this.gm.log(), await this.gm.view()];
    const lines = log.flatMap((entry) => entry.lines);
    const moves = lines.flatMap(({ kind, roll }) =>
      kind === 'turn' ? 'turn' : roll?.label === 'Attack' ? `${roll.who}` : [],
    );
    const round = FIGHTERS.flatMap((name) => ['turn', name]);
    expect(moves).toEqual(moves.map((_, index) => round[index % round.length]));
    expect(view.combat?.round).toBe(Math.ceil(moves.length / round.length));
    for (const name of FIGHTERS) {
      const harm = lines.reduce((sum, { show }) => sum + (show?.character === name ? (show.hp ?? 0) : 0), 0);
      expect(view.characters[name]?.hp).toBe(HP + harm);
    }
    const kept = new Set(log.map(({ id }) => id));
    for (const watcher of this.watchers) {
      await expect.poll(() => watcher.line.view, PATIENTLY).toEqual(view);
      expect(watcher.shown).toEqual([...new Set(watcher.shown)].filter((id) => kept.has(id)));
    }
  }
}
