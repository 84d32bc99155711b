import { describe, expect, it } from 'vitest';
import { GM } from '../../../engine/state/kinds.ts';
import { Chance, trials } from '../../../engine/testing/chance.ts';
import { rulesets } from '../../index.ts';
import { CASTS } from '../../testing/casts.ts';
import { RandomTable } from '../../testing/random-table.ts';
import { DISPLAY, drawSetting, hostFor, SECRET_DC } from '../../testing/setting.ts';

const TABLES = 3;
const COMMANDS = 30;
const IN_THE_OPEN = ['aki', 'ben', 'chie', 'champion'];
const WATCHED = ['seat-a', 'seat-b', DISPLAY];

/** Something that the GM does out of the party's sight, and that decides the outcome of nothing. */
function drawSecret(chance, ruleset, { mapped, fog }) {
  const number = chance.between(1_000, 9_999);
  const target = chance.pick(['lord', 'envoy', ...(fog ? ['sentry'] : [])]);
  const foe = chance.pick(['champion', 'guard', 'rival', target]);
  return chance.pick([
    { type: 'set', target: foe, sheet: { notes: `Plan ${number}` } },
    // The purse of somebody in the open could be searched or dropped.
    { type: 'set', target, sheet: { [CASTS[ruleset.id].purse]: number } },
    { type: 'set', target, sheet: { name: `Agent ${number}`, hp: number, maxHp: number } },
    { type: 'add-character', scene: 'later', sheet: { name: `Agent ${number}`, side: 'foes' } },
    { type: 'place', target: 'envoy', scene: 'later', at: [number % 4, 0] },
    { type: 'roll', expression: `1d20+${number}`, secret: true },
    { type: 'roll', expression: '1d20', actor: target },
    { type: 'say', text: `Plan ${number}`, to: [GM] },
    { type: 'put-trigger', fields: { when: { type: 'round', round: number }, then: [{ type: 'win' }] } },
    { type: 'put-talk', fields: { steps: { first: { says: `Plan ${number}` } } } },
    { type: 'add-scene', name: `Place ${number}` },
    { type: 'put-note', fields: { kind: 'objective', title: `Plan ${number}` } },
    { type: 'put-entry', pack: 'kit', category: 'enemies', entry: `foe${number}`, fields: {} },
    ...(mapped
      ? [{ type: 'draw', scene: 'yard', features: [{ kind: 'label', at: [2, 2], text: `${number}`, gmOnly: true }] }]
      : []),
    ...(fog ? [{ type: 'draw', scene: 'yard', walls: [[10, number % 5, 11, 1 + (number % 5)]] }] : []),
    ...(ruleset.objects ? [{ type: 'put-object', object: 'cache', fields: { key: `key${number}` } }] : []),
    ...(ruleset.trap
      ? [{ type: 'put-trap', owner: 'envoy', scene: 'later', name: 'Pit', data: { tool: 'caltrops' } }]
      : []),
  ]);
}

/** Sends a move to one table, with that table's own secrets before it and in it. */
function playAt({ game, secrets }, setting, step, move, luck) {
  const { host } = game;
  host.dice = secrets.faces;
  for (let left = secrets.between(-1, 2); left > 0; left--) {
    const command = drawSecret(secrets, host.table.ruleset, setting);
    expect(game.send(`s${step}-${left}`, { seat: GM, command })).toMatchObject({ ok: true });
  }
  const dc = `${SECRET_DC + secrets.between(0, 99)}`;
  const command = JSON.parse(JSON.stringify(move.command).replaceAll(`${SECRET_DC}`, dc));
  host.dice = new Chance(luck).faces;
  if (move.seat !== GM) game.aim({ ...move, command });
  return game.send(`c${step}`, { ...move, command });
}

describe.each(rulesets)('secrets in $name', (ruleset) => {
  it('changing only secrets leaves what a player is sent unchanged', () => {
    let accepted = 0;
    trials(TABLES, (chance) => {
      const setting = drawSetting(chance, ruleset);
      const twins = [1, 2].map(() => {
        const secrets = new Chance(chance.between(1, 1e6));
        const host = hostFor(ruleset, setting, chance);
        const hp = secrets.between(1e6, 2e6);
        host.setUp([{ type: 'set', target: 'champion', sheet: { hp, maxHp: hp } }]);
        return { secrets, game: new RandomTable(host) };
      });
      const [one, other] = twins.map(({ game }) => game);
      one.withStory(() => {
        for (let step = 0; step < COMMANDS; step++) {
          // Drawn alike at both tables, so that the panels which the seats ask for are compared too.
          const luck = chance.between(1, 1e6);
          const [move] = [one, other].map((game) => game.draw(new Chance(luck + 1), IN_THE_OPEN));
          // The GM's own undo would take back a secret at one table and something plain at the other.
          if (move.seat === GM && move.command.type === 'undo') continue;
          const [answer] = twins.map((twin) => playAt(twin, setting, step, move, luck));
          if (answer.ok) accepted++;
          for (const seat of WATCHED) {
            const [here, there] = [one, other].map(({ seats }) =>
              seats[seat].sent.splice(0).map((text) => JSON.parse(text)),
            );
            expect(there).toEqual(here);
            expect(JSON.stringify(there), 'the order of keys').toBe(JSON.stringify(here));
          }
        }
      });
    });
    expect(accepted).toBeGreaterThan((TABLES * COMMANDS) / 3);
  });
});
