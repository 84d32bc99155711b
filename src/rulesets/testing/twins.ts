// Two tables that differ only in their secrets. Players must be sent the same at both.

import { expect } from 'vitest';
import type { Fields } from '../../engine/base/json.ts';
import type { Answer } from '../../engine/pipeline/memory-table.ts';
import type { Ruleset } from '../../engine/ruleset/ruleset.ts';
import { GM } from '../../engine/state/kinds.ts';
import { Chance } from '../../engine/testing/chance.ts';
import { CASTS } from './casts.ts';
import { type Move, RandomTable } from './random-table.ts';
import { DISPLAY, hostFor, SECRET_DC, type Setting } from './setting.ts';

export const WATCHED = ['seat-a', 'seat-b', DISPLAY];

/** What the GM can do out of the party's sight, and that decides the outcome of nothing. */
function secretsOf(chance: Chance, ruleset: Ruleset, { mapped, fog }: Setting): Fields[] {
  const { purse, item } = CASTS[ruleset.id];
  const number = chance.between(1_000, 9_999);
  const [plan, agent] = [`Plan ${number}`, `Agent ${number}`];
  const target = chance.pick(['lord', 'envoy', ...(fog ? ['sentry'] : [])]);
  const foe = chance.pick(['champion', 'guard', 'rival', target]);
  const inVault = [9 + (number % 3), number % 6];
  const anywhere = [
    { type: 'set', target: foe, sheet: { notes: plan } },
    // The purse of somebody in the open could be searched or dropped.
    { type: 'set', target, sheet: { [purse]: number } },
    { type: 'set', target, sheet: { name: agent, hp: number, maxHp: number } },
    { type: 'add-character', scene: 'later', sheet: { name: agent, side: 'foes' } },
    { type: 'place', target: 'envoy', scene: 'later', at: [number % 4, 0] },
    { type: 'roll', expression: `1d20+${number}`, secret: true },
    { type: 'roll', expression: '1d20', actor: target },
    { type: 'say', text: plan, to: [GM] },
    { type: 'put-trigger', fields: { when: { type: 'round', round: number }, then: [{ type: 'win' }] } },
    { type: 'put-talk', fields: { steps: { first: { says: plan } } } },
    { type: 'add-scene', name: `Place ${number}` },
    { type: 'edit-scene', scene: 'later', light: chance.pick(['day', 'dusk', 'night']) },
    { type: 'put-note', fields: { kind: chance.pick(['objective', 'counter', 'journal']), title: plan } },
    { type: 'put-entry', pack: 'kit', category: 'enemies', entry: `foe${number}`, fields: {} },
    { type: 'grant-level', targets: [target] },
    { type: 'set', target, sheet: { temper: chance.pick(['charges', 'flees']) } },
    { type: chance.pick(['stash', 'drop']), actor: 'envoy', item, force: true },
  ];
  const exit = { at: [6, 0], to: { scene: 'later', at: [number % 4, 3] }, name: plan, gmOnly: true };
  const onMap = [
    { type: 'draw', scene: 'yard', features: [{ kind: 'label', at: [2, 2], text: plan, gmOnly: true }] },
    { type: 'draw', scene: 'yard', exits: [exit] },
  ];
  const underFog = [
    { type: 'draw', scene: 'yard', walls: [[10, number % 5, 11, 1 + (number % 5)]] },
    { type: 'draw', scene: 'yard', lights: [{ at: inVault, radius: 3 }] },
    { type: 'set', target: 'sentry', sheet: { patrol: [inVault, [11, 5]], light: number % 4 } },
    { type: 'direct-guard', target: 'sentry', facing: chance.pick(['north', 'west']) },
  ];
  return [
    ...anywhere,
    ...(mapped ? onMap : []),
    ...(fog ? underFog : []),
    ...(ruleset.objects ? [{ type: 'put-object', object: 'cache', fields: { key: `key${number}` } }] : []),
    ...(ruleset.trap
      ? [{ type: 'put-trap', owner: 'envoy', scene: 'later', name: 'Pit', data: { tool: 'caltrops' } }]
      : []),
  ];
}

export class Twins {
  readonly games: RandomTable[];
  readonly secrets: Chance[];
  private readonly setting: Setting;
  private count = 0;

  constructor(ruleset: Ruleset, setting: Setting, chance: Chance) {
    this.setting = setting;
    this.secrets = [1, 2].map(() => new Chance(chance.between(1, 1e6)));
    this.games = this.secrets.map((secrets) => {
      const host = hostFor(ruleset, setting, chance);
      const hp = secrets.between(1e6, 2e6);
      host.setUp([{ type: 'set', target: 'champion', sheet: { hp, maxHp: hp } }]);
      return new RandomTable(host);
    });
  }

  /** Does something at both tables, and compares what the players were sent. Gives the first table's result. */
  atBoth<T>(act: (game: RandomTable, secrets: Chance) => T): T {
    const [result] = this.games.map((game, index) => act(game, this.secrets[index]));
    for (const seat of WATCHED) {
      const [here, there] = this.games.map(({ seats }) => seats[seat].sent.splice(0));
      if (`${here}` === `${there}`) continue;
      expect(there.map((text) => JSON.parse(text))).toEqual(here.map((text) => JSON.parse(text)));
      expect(there, 'the order of keys').toEqual(here);
    }
    return result;
  }

  /** At each table the GM does whichever of the secret things `choose` picks. */
  plot(choose: (secrets: Chance, all: Fields[]) => Fields[]): void {
    const step = this.count++;
    this.atBoth((game, secrets) => {
      game.host.dice = secrets.faces;
      const commands = choose(secrets, secretsOf(secrets, game.host.table.ruleset, this.setting));
      for (const [index, command] of commands.entries()) {
        const answer = game.send(`s${step}-${index}`, { seat: GM, command });
        // The envoy has only a few things to part with.
        const hasRunOut = 'item' in command && !answer.ok && /has no /.test(answer.error.message);
        if (!hasRunOut) expect(answer, JSON.stringify([command, answer])).toMatchObject({ ok: true });
      }
    });
  }

  /** Sends a move at both tables with the same dice, but each with a secret DC of its own. A player aims it first. */
  send(luck: number, moveAt: (game: RandomTable) => Move): Answer {
    const id = `c${this.count++}`;
    return this.atBoth((game, secrets) => {
      const { seat, command: plain } = moveAt(game);
      const dc = `${SECRET_DC + secrets.between(0, 99)}`;
      const move = { seat, command: JSON.parse(JSON.stringify(plain).replaceAll(`${SECRET_DC}`, dc)) };
      game.host.dice = new Chance(luck).faces;
      if (seat !== GM) game.aim(move);
      return game.send(id, move);
    });
  }
}
