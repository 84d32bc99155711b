import { expect, it } from 'vitest';
import { Scripted } from '../../engine/testing/scripted.ts';
import { compendiumOf } from '../../engine/view/compendium.ts';
import { SourceDocument } from '../files/document.ts';
import { game, packFrom, reading, starter } from '../testing/game.ts';
import { faultsFrom, file, placesOf } from '../testing/sources.ts';
import { packText } from '../testing/texts.ts';
import { merges } from './clash.ts';
import { packCommand, readPack } from './pack.ts';

function stocked() {
  const table = new Scripted(game, { characters: { aki: {} } });
  table.do(packCommand(starter));
  return { table, seat: table.player('Ann', 'aki') };
}

it('copies what a sheet borrows, without what belongs to the compendium alone', () => {
  const { enemies } = packFrom(`enemies:
  boss: { from: thug, hp: 30, take: { clubs: [oar], snacks: [plum, plum] }, clubs: { oar: { heavy: true } } }`);
  expect(enemies.boss).toEqual({
    name: 'Dock thug',
    side: 'foes',
    hp: 30,
    clubs: { oar: { damage: '1d6', heavy: true } },
    snacks: { plum: 2 },
  });
});

it('lists every fault at once, each with its line and field', () => {
  const text = `author: me
entries:
  clubs: { mop: { damage: 1d }, pan: 3 }
  spells: {}
enemies:
  rat:
    hp: few
    from: mouse
    take: { clubs: [axe] }`;
  expect(placesOf(() => packFrom(text))).toEqual([
    '3 author',
    '5 entries.clubs.pan',
    '5 entries.clubs.mop.damage',
    '6 entries.spells',
    '9 enemies.rat.hp',
    '10 enemies.rat.from',
    '11 enemies.rat.take.clubs.0',
  ]);
});

it('refuses an empty pack, and one from a newer version', () => {
  expect(faultsFrom(() => packFrom('name: Nothing'))[0].message).toContain('has no');
  expect(faultsFrom(() => packFrom('version: 2\nspells: {}'))).toMatchObject([{ message: /version 2, from a newer/ }]);
});

it('reads back what it writes', () => {
  const text = packText(game, 'starter', starter);
  expect(readPack(new SourceDocument(file('a.yaml', text)), reading)).toEqual(starter);
});

it('announces homebrew, which rewrites the entry that the rules use', () => {
  const { table, seat } = stocked();
  const { edition } = table.view(seat);
  table.do({ type: 'put-entry', category: 'clubs', entry: 'oar', fields: { damage: '2d6' } });
  table.do({ type: 'give-entry', target: 'aki', category: 'clubs', entry: 'oar' });
  expect(table.text(seat)).toContain('the club Oar is changed');
  expect(table.view(seat).edition).not.toBe(edition);
  expect(table.get('aki').clubs.oar.damage).toBe('2d6');
  table.do({ type: 'remove-entry', category: 'clubs', entry: 'oar' });
  expect(compendiumOf(table.table, seat).shelves.clubs.oar).toMatchObject({ fields: { damage: '1d6' } });
  expect(table.refused({ type: 'put-entry', category: 'clubs', fields: { name: 'Mop' } }).message).toContain('damage');
});

it('sends a player nothing about enemies', () => {
  const { table, seat } = stocked();
  const sent = () => JSON.stringify([table.view(seat), table.log(seat), compendiumOf(table.table, seat)]);
  const before = sent();
  table.do({ type: 'put-entry', category: 'enemies', fields: { name: 'River ghost', hp: 40 } });
  table.do(packCommand(packFrom('name: Ambush\nenemies: { archer: {} }')));
  table.do({ type: 'remove-entry', pack: 'starter', category: 'enemies', entry: 'thug' });
  expect(sent()).toBe(before);
  expect(before).not.toContain('thug');
  expect(Object.keys(compendiumOf(table.table, 'gm').shelves.enemies)).toEqual(['archer', 'river-ghost']);
});

it('lists the first 200 faults of a file that has more', () => {
  const text = Array.from({ length: 3_000 }, (_, index) => `field${index}: 1`).join('\n');
  const places = placesOf(() => packFrom(text));
  expect([places.length, places[0], places.at(-1)]).toEqual([200, '3 field0', '202 field199']);
});

it('copies a sheet that is written later, but not in a circle', () => {
  const { enemies } = packFrom('enemies: { boss: { from: chief }, chief: { from: rat, hp: 9 }, rat: { name: Rat } }');
  expect(enemies.boss).toEqual({ name: 'Rat', side: 'foes', hp: 9 });
  expect(placesOf(() => packFrom('enemies: { a: { from: b }, b: { from: a } }'))).toEqual(['3 enemies.b.from']);
});

it("takes no-break spaces for plain ones in a pasted file, and leaves them in people's words", () => {
  for (const pasted of ['enemies:\n\u00a0 rat:\u00a0{ hp:\u00a03 }', 'enemies:\n  rat:\n    hp:\u00a03'])
    expect(packFrom(pasted).enemies.rat.hp).toBe(3);
  const { rat } = packFrom(
    'enemies:\n  rat:\n    name: Nom:\u00a0Rat\n    notes: |-\n      \u00a0Gare:\u00a0il mord',
  ).enemies;
  expect(rat).toMatchObject({ name: 'Nom:\u00a0Rat', notes: '\u00a0Gare:\u00a0il mord' });
});

it('asks before a file replaces mission parts that it lacks or has otherwise', () => {
  const withTroop = (id: string, role: string) =>
    packFrom(`id: ours\nmissionParts: { ${id}: { part: troop, enemy: thug, roles: [${role}] } }`);
  const old = withTroop('dock-watch', 'guard');
  expect(merges(game, 'a.yaml', old, old, 'ask')).toBe(false);
  for (const added of [withTroop('dock-watch', 'leader'), withTroop('boss', 'leader')])
    expect(() => merges(game, 'a.yaml', old, added, 'ask')).toThrow('would change or remove Dock watch.');
});
