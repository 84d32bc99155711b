import { expect, test } from 'vitest';
import { Scripted } from '../../engine/testing/scripted.ts';
import { rulesetFor } from '../../rulesets/index.ts';
import { SourceDocument } from '../files/document.ts';
import { rosterFor } from '../roster/write.ts';
import { charactersKept } from '../testing/kept.ts';
import { file } from '../testing/sources.ts';
import { missionText } from '../testing/texts.ts';
import { type Mission, missionCommands, readMission } from './mission.ts';
import { sequelCommand } from './sequel.ts';

const ruleset = rulesetFor('tools-and-skills');
const map = { width: 9, height: 9 };

function read(text: string, game = ruleset): Mission {
  return readMission(new SourceDocument(file('a.yaml', text)), { games: [game], base: () => [] });
}

function saved(table: Scripted): Mission {
  return read(missionText(table.table.situation(), []), table.table.ruleset);
}

function reopened(table: Scripted): Scripted {
  const next = new Scripted(table.table.ruleset);
  for (const command of missionCommands(saved(table))) next.do(command);
  return next;
}

/** A table whose party is Aki, after it has gone on to the mission that `table` saves. */
function goneOnTo(table: Scripted): Scripted {
  const next = new Scripted(table.table.ruleset, { characters: { aki: {} } });
  next.player('Ann', 'aki');
  next.do(sequelCommand(next.table.situation(), saved(table)));
  return next;
}

const effectsOf = (table: Scripted, id: string) => table.table.situation().character(id).effects;

test("a summons' trap is left out with it, so that the file opens", () => {
  const jutsu = { dog: { cp: 0, summon: { sheet: { hp: 5 } } } };
  const table = new Scripted(ruleset, { map, characters: { aki: { at: [0, 0], jutsu } } });
  table.do({ type: 'jutsu', actor: 'aki', jutsu: 'dog' });
  for (const owner of Object.keys(table.view().characters))
    table.do({ type: 'put-trap', owner, name: 'Snare', at: [4, 4], data: { tool: 'kunai' } });
  expect([...reopened(table).table.records.all('trap').values()].map(({ owner }) => owner)).toEqual(['aki']);
});

test('levels that have not been taken are still due, but not to another party', () => {
  const table = new Scripted(ruleset, { map, characters: { aki: {}, gon: { side: 'foes' } } });
  for (const levels of [20, 3]) table.do({ type: 'grant-level', targets: ['aki', 'gon'], levels, choose: true });
  const due = (at: Scripted) => ['aki', 'gon'].map((id) => [at.get(id).level, at.get(id).levelsDue]);
  expect(due(reopened(table))).toEqual(due(table));
  expect(due(goneOnTo(table))).toEqual([
    [1, undefined],
    [1, 23],
  ]);
});

test('mission parts are kept, even one whose enemy has gone', () => {
  const table = new Scripted(ruleset);
  const missionParts = { geese: { part: 'troop', enemy: 'goose', roles: ['guard'] } };
  table.do({ type: 'put-pack', pack: 'valley', name: 'Valley', missionParts });
  for (const next of [reopened(table), goneOnTo(table)])
    expect([...next.table.records.all('pack').values()]).toMatchObject([{ missionParts }]);
});

test('faults in mission parts, and in how characters stand, are found in a written file', () => {
  const text = `{ kind: mission, ruleset: tools-and-skills, name: A, missionParts: { geese: { part: troop, enemy: goose, roles: [guard] } },
    scenes: { yard: { cast: { a: { levelsDue: -1 }, b: { causedBy: { afraid: nobody } },
      c: { effects: { sick: { does: { eachTurn: { damage: lots } } } } }, d: { tally: { acted: true } } } } } }`;
  const places = ['a.levelsDue', 'b.causedBy.afraid', 'c.effects.sick.does.eachTurn.damage', 'd.tally.acted'];
  for (const place of ['missionParts.geese', ...places]) expect(() => read(text)).toThrow(place);
});

function grabbing(actor: string, target: string): Scripted {
  const foe = (x: number) => ({ side: 'foes', at: [x, 5] });
  const characters = { aki: { at: [4, 5] }, gon: foe(5), ume: foe(6) };
  const table = new Scripted(rulesetFor('ninja-vs-samurai'), { map: { ...map, entrance: [0, 0] }, characters });
  table.do({ type: 'grab', actor, target, dice: { d6: [6] } });
  return table;
}

test('a hold and a fear among the cast keep their causes', () => {
  const table = grabbing('gon', 'ume');
  table.do({ type: 'condition', target: 'ume', add: 'frightened', source: 'gon' });
  for (const next of [reopened(table), goneOnTo(table)]) {
    for (const id of ['gon', 'ume']) expect(effectsOf(next, id)).toEqual(effectsOf(table, id));
    next.do({ type: 'release', actor: 'gon' });
    expect(next.get('ume').conditions).toEqual(['frightened']);
  }
  expect(rosterFor(table.table.situation(), 'gm').flatMap(({ sheet }) => sheet.conditions)).toEqual([]);
});

test('a file may give a hold by `causedBy`, in either order', () => {
  const text = `{ kind: mission, ruleset: ninja-vs-samurai, name: A, characters: {},
    scenes: { yard: { cast: { gon: { causedBy: { holding: ume } }, ume: { causedBy: { held: gon } } } } } }`;
  const table = new Scripted(rulesetFor('ninja-vs-samurai'));
  for (const command of missionCommands(read(text, table.table.ruleset))) table.do(command);
  expect(effectsOf(table, 'gon')).toEqual([{ name: 'holding', by: 'ume' }]);
  expect(effectsOf(table, 'ume')).toEqual([{ name: 'held', by: 'gon' }]);
});

test.each([
  ['aki', 'gon'],
  ['gon', 'aki'],
])('the hold of %s on %s ends, since the party starts at the entrance', (actor, target) => {
  const table = grabbing(actor, target);
  table.do({ type: 'condition', target: 'gon', add: 'frightened', source: 'aki' });
  table.do({ type: 'condition', target: 'ume', add: 'held' });
  const all = (at: Scripted) => ['aki', 'gon', 'ume'].map((id) => effectsOf(at, id));
  expect(all(reopened(table))).toEqual([[], [{ name: 'frightened', by: 'aki' }], [{ name: 'held' }]]);
  expect(all(goneOnTo(table))).toEqual([[], [], [{ name: 'held' }]]);
});

test('nobody stays flat-footed for a fight that the file does not hold', () => {
  const characters = { aki: {}, gon: { side: 'foes' }, sleeper: { side: 'foes', conditions: ['flat-footed'] } };
  const table = new Scripted(rulesetFor('naruto-wars'), { map, characters });
  table.do({ type: 'start-combat', order: ['aki', 'gon'] });
  expect(table.get('gon').conditions).toEqual(['flat-footed']);
  const next = reopened(table);
  expect([next.get('gon').conditions, next.get('sleeper').conditions]).toEqual([[], ['flat-footed']]);
});

test('nobody stays on a wall whose height the file does not hold', () => {
  const table = new Scripted(rulesetFor('ninja-vs-samurai'), { characters: { gon: { side: 'foes' } } });
  table.do({ type: 'climb', actor: 'gon', height: 9, dice: { d6: [4, 5, 1, 2, 6], d4: [1, 1, 1, 1] } });
  expect(table.get('gon').conditions).toEqual(['climbing']);
  expect(reopened(table).get('gon').conditions).toEqual([]);
});

test('somebody who is dead by the numbers lives when the GM mends them', () => {
  const table = new Scripted(rulesetFor('naruto-wars'), { characters: { gon: { side: 'foes', hp: -10, maxHp: 9 } } });
  const next = reopened(table);
  expect(next.get('gon').conditions).toEqual(['dead']);
  next.do({ type: 'set', target: 'gon', sheet: { hp: 9 } });
  expect(next.get('gon').conditions).toEqual([]);
});

/** Checks that the table holds `held` of a character, and that its saved mission keeps all of everybody. */
function expectKept(table: Scripted, id: string, held: object): void {
  const kept = charactersKept(table.table.situation());
  expect(kept[id]).toMatchObject(held);
  expect(charactersKept(reopened(table).table.situation())).toEqual(kept);
}

test.each([
  ['ends on damage', { conditions: ['lulled'], endsOn: ['damage'] }, { lulled: { does: { endsOn: ['damage'] } } }],
  ['is secret', { conditions: ['art'], gmOnly: true }, { art: { secret: true } }],
  ['is the technique itself', { bonus: { attack: 1 }, range: 30 }, { Art: { ofTechnique: true, forScene: true } }],
])('a condition that only a technique defines is kept, if it %s', (_, art, effects) => {
  for (const side of ['foes', 'party']) {
    const characters = { gon: { side, jutsu: { art } }, ume: { side } };
    const table = new Scripted(rulesetFor('naruto-wars'), { characters });
    table.do({ type: 'jutsu', actor: 'gon', jutsu: 'art', target: 'ume' });
    expectKept(table, 'ume', { effects });
    expect(rosterFor(table.table.situation(), 'gm').flatMap(({ sheet }) => sheet.conditions)).toEqual([]);
  }
});

test.each(['party', 'foes'])('one of the %s keeps an alias, and those whom it has fooled', (side) => {
  const table = new Scripted(ruleset, { characters: { aki: { side }, gon: { side: 'town' } } });
  table.do({ type: 'disguise', actor: 'aki', alias: 'Pedlar', watchers: [] });
  table.do({ type: 'see-through', actor: 'gon', target: 'aki', dice: { d20: [2, 19] } });
  expectKept(table, 'aki', { disguise: { name: 'Pedlar', fooled: ['gon'] } });
});

test('a disguise that a technique keeps up ends with it', () => {
  const table = new Scripted(ruleset, { characters: { aki: { jutsu: { henge: { cp: 0, disguise: true } } } } });
  table.do({ type: 'jutsu', actor: 'aki', jutsu: 'henge', alias: 'Pedlar' });
  expect(table.get('aki').conditions).toEqual(['disguised']);
  expect(missionText(table.table.situation(), [])).not.toMatch(/Pedlar|disguised/);
});

test("a seal's number, the latest tick and a technique's recharge are kept", () => {
  const jutsu = { bind: { cp: 0, recharge: 5, conditions: ['seal-chakra', 'bleed'] } };
  const table = new Scripted(ruleset, { characters: { aki: { jutsu }, gon: { side: 'foes' } } });
  table.do({ type: 'start-combat', order: ['aki', 'gon'] });
  table.do({ type: 'jutsu', actor: 'aki', jutsu: 'bind', target: 'gon', dice: { d20: [17, 2] } });
  table.do({ type: 'end-turn', dice: { d4: [3] } });
  expectKept(table, 'gon', { effects: { 'seal-chakra': { save: { against: 17, turns: 1 } }, bleed: { dealt: 3 } } });
  expectKept(table, 'aki', { recharging: { bind: 5 } });
});

test('the pills that starting tokens have bought still count', () => {
  const table = new Scripted(ruleset, { characters: { aki: {} } });
  table.do({ type: 'buy', actor: 'aki', tool: 'chakra-pill' });
  expectKept(table, 'aki', { tally: { starterBought: { 'chakra-pill': 1 } } });
});

test("a sneaker keeps their watchers and the GM's steps, but not a watcher of another party", () => {
  const characters = { aki: {}, gon: { side: 'foes', attributes: { stealth: 9 } }, ume: { side: 'town' } };
  const table = new Scripted(rulesetFor('ninja-vs-samurai'), { characters });
  const sneak = { type: 'sneak', actor: 'gon', watchers: ['aki', 'ume'], steps: ['dark'] };
  table.do({ ...sneak, dice: { d6: [6, 1, 1] } });
  expectKept(table, 'gon', { effects: { hidden: { hiding: { watchers: ['aki', 'ume'], steps: ['dark'] } } } });
  expect(effectsOf(goneOnTo(table), 'gon')).toMatchObject([{ hiding: { watchers: ['ume'] } }]);
});

test('a written hiding needs no watchers', () => {
  const table = new Scripted(rulesetFor('ninja-vs-samurai'), { characters: { aki: {}, gon: { side: 'foes' } } });
  table.do({ type: 'restore-character', target: 'gon', effects: { hidden: { hiding: {} } } });
  table.do({ type: 'start-combat', order: ['gon', 'aki'] });
  expect(table.get('gon').conditions).toEqual(['hidden']);
});

test('a disguise without its condition is refused, or the party would at once be told who wears it', () => {
  const table = new Scripted(ruleset, { characters: { aki: {}, gon: { side: 'foes' } } });
  const disguise = { name: 'Monk', side: 'town' };
  expect(table.refused({ type: 'restore-character', target: 'gon', disguise }).message).toContain('"disguised"');
  const mission = (conditions: string[]) =>
    JSON.stringify({
      kind: 'mission',
      ruleset: ruleset.id,
      scenes: { inn: { cast: { spy: { disguise, conditions } } } },
    });
  expect(() => read(mission([]))).toThrow(/scenes\.inn\.cast\.spy\.disguise.*"disguised"/);
  expect(() => read(mission(['disguised']))).not.toThrow();
});

test('a death that was given still outlasts the numbers that also cause it', () => {
  const table = new Scripted(rulesetFor('naruto-wars'), { characters: { aki: { level: 2 } } });
  table.do({ type: 'condition', target: 'aki', add: 'dead' });
  table.do({ type: 'set', target: 'aki', sheet: { negativeLevels: 2 } });
  const next = reopened(table);
  next.do({ type: 'set', target: 'aki', sheet: { negativeLevels: 0 } });
  expect(next.get('aki').conditions).toEqual(['dead']);
});
