import { expect, it } from 'vitest';
import { Scripted } from '../../engine/testing/scripted.ts';
import { startersOf } from '../mission/shipped.ts';
import { packCommand } from '../pack/pack.ts';
import { faultsIn, lookupsOf } from '../testing/rosters.ts';
import { file } from '../testing/sources.ts';
import { readRoster } from './read.ts';

const [NW, ER, NVS, TS] = ['naruto-wars', 'eighteen-rules', 'ninja-vs-samurai', 'tools-and-skills'];
const read = (game: string, headings: string, cells: string) =>
  readRoster(file('a.tsv', `Name\t${headings}\nRen\t${cells}`), lookupsOf(game));

it.each([
  [NW, 'HP', '12/20', { hp: 12, maxHp: 20 }],
  [NVS, 'Health\tMax HP', '-2 of 20\t20', { hp: -2, maxHp: 20 }],
  [TS, 'CP', '3 / 8', { cp: 3, maxCp: 8 }],
  [NW, 'Chakra', '3/8', { chakra: 3, maxChakra: 8 }],
  [NW, 'Str\tDex\tWis', '14 (+2)\t−1 (8)\t10 (0)', { abilities: { str: 14, dex: 8, wis: 10 } }],
  [ER, 'Dex\tCon', '14 (+2)\t-1 (8)', { abilities: { dex: 2, con: -1 } }],
  [TS, 'Strength', '14 (+2)', { stats: { str: 2 } }],
  [NW, 'Speed (ft)\tLvl', "30'\t3rd", { speed: 30, level: 3 }],
  [NW, 'Skills', 'Hide (4), Spot (2)', { skills: { hide: 4, spot: 2 } }],
  [NW, 'Hide\tSkills', '4\tMove Silently +3; Spot: -1', { skills: { hide: 4, 'move-silently': 3, spot: -1 } }],
  [TS, 'Skills', 'Hide (4), set trap 2', { skills: { hide: 4, 'set-trap': 2 } }],
  [NW, 'Saves', 'Fort +2, Reflex +1', { saves: { fort: 2, ref: 1 } }],
  [TS, 'Tools', 'Kunai (3), 2 smoke bombs, caltrop ×4', { tools: { kunai: 3, 'smoke-bomb': 2, caltrops: 4 } }],
  [TS, 'Tools', 'none', { tools: {} }],
  [ER, 'Equipment', 'Rope and hook, 2x salves', { items: { rope: 1, salve: 2 } }],
  [ER, 'In hand', 'Short sword', { holding: ['short-sword'] }],
  [NW, 'Skills\tConditions\tHP\tClass\tSide', '-\tnone\t—\tNone\tn/a', { skills: {}, conditions: [] }],
  [NW, 'Conditions', 'Flat footed, HIDDEN', { conditions: ['flat-footed', 'hidden'] }],
  [NW, 'Size', '3', { size: 3 }],
  [ER, 'Size', '2 x 2', { size: 2 }],
  [TS, 'Size', 'Large', { size: 2 }],
  [NW, 'Side', 'PC', { side: 'party' }],
  [NW, 'Side', 'Enemy', { side: 'foes' }],
  [NW, 'Side', 'Red Hand', { side: 'Red Hand' }],
  [NW, 'GM only\tBystander', '✓\t[ ]', { gmOnly: true, bystander: false }],
])('%s: reads %s from %s', async (game, headings, cells, fields) => {
  expect(await read(game, headings, cells)).toEqual({
    characters: [{ id: 'ren', sheet: { name: 'Ren', ...fields } }],
    warnings: [],
  });
});

it('leaves out a size that is no square of cells', async () => {
  const { characters, warnings } = await read(NW, 'Size', '180 cm');
  expect([characters[0]?.sheet, warnings.length]).toEqual([{ name: 'Ren' }, 1]);
});

it('copies from the compendium over several columns, with counts', async () => {
  const { characters } = await read(
    NW,
    'weapons.kunai.damage\tWeapon 1\tWeapon 2\tGear',
    '1d6\tKunai\tSpear\t5 field dressings',
  );
  expect(characters[0]?.sheet).toMatchObject({
    weapons: { kunai: { name: 'Kunai', damage: '1d6' }, spear: { name: 'Spear' } },
    gear: { 'field-dressing': { count: 5 } },
  });
});

it.each([
  [NW, 'Class', 'Samurai', { class: 'Samurai' }, '"Samurai" is not in Naruto Wars or in any pack'],
  [TS, 'Tools', 'Fishing rod (2)', { tools: { 'fishing-rod': 2 } }, '"Fishing rod" is not in'],
  [NW, 'Equipment', 'Rope (2)', { gear: { rope: { name: 'Rope', count: 2 } } }, '"Rope" is not in'],
  [ER, 'Items', 'Kunai', { items: { kunai: 1 } }, 'belongs under Weapons'],
  [NW, 'HP', '13 (2d8+4)', { hp: 13 }, 'brackets'],
  [NVS, 'Str', '14 (+2)', { attributes: { strength: 14 } }, 'brackets'],
  [NW, 'Base attack', '+6/+1', { baseAttack: 6 }, 'one number'],
  [ER, 'Dex', '14', { abilities: { dex: 14 } }, 'modifier'],
  [NW, 'Con', '—', {}, 'write none'],
  [NW, 'Defense', '15', {}, 'no such field'],
])('%s: reports %s of %s', async (game, headings, cells, fields, message) => {
  const { characters, warnings } = await read(game, headings, cells);
  expect(characters[0]?.sheet).toEqual({ name: 'Ren', ...fields });
  expect(warnings).toMatchObject([{ field: headings, message: expect.stringContaining(message) }]);
});

it.each([
  [NW, 'HP', '20-Dec', 'is a date'],
  [NW, 'HP', '12/20/2026', 'is a date'],
  [NW, 'HP', '20/12', 'more than its maximum'],
  [NW, 'HP', '=B2+3', 'formula'],
  [NW, 'Notes', '#REF!', 'formula'],
  [NW, 'HP', '12k', 'not a number'],
  [NW, 'HP\tMax HP', '12/20\t25', 'another cell gives 20'],
  [NW, 'Level', '1/2', 'two numbers'],
  [NW, 'Skills', 'Hide 4 Spot 2', 'not a name and a number'],
  [NW, 'Skills', 'Hide 4, hide 2', 'twice'],
  [TS, 'Skills', 'Swim 2', 'not one of Heal'],
  [ER, 'Dex', '3 (+4)', 'not a score with its modifier'],
  [NW, 'Conditions', 'prone 1 minute', 'more than the name'],
  [NW, 'Weapons', 'Nunchaku', 'not in the compendium'],
  [NW, 'Hit die', 'd7', 'not one of'],
])('%s: refuses %s of %s', async (game, headings, cells, message) => {
  expect(await faultsIn(read(game, headings, cells))).toMatchObject([
    { line: 2, message: expect.stringContaining(message) },
  ]);
});

it('makes one side of two spellings, and joins a side that is at the table', async () => {
  const source = file('a.csv', 'Name,Side\nA,Red Hand\nB,red\u00a0hand\nC,BANDITS');
  const { characters } = await readRoster(source, { ...lookupsOf(NW), sides: ['bandits'] });
  expect(characters.map(({ sheet }) => sheet.side)).toEqual(['Red Hand', 'Red Hand', 'bandits']);
});

it("knows a pack's conditions", async () => {
  const { characters, warnings } = await read(NW, 'Conditions', 'Snared');
  expect([characters[0]?.sheet.conditions, warnings]).toEqual([['snared'], []]);
});

it('reads names in YAML as it does in cells', async () => {
  const text = '- { name: Ren, hp: 12/20, skills: { Hide: "4" }, conditions: [Prone], weapons: [Kunai], gmOnly: 1 }';
  expect((await readRoster(file('a.yaml', text), lookupsOf(NW))).characters[0]?.sheet).toMatchObject({
    maxHp: 20,
    skills: { hide: 4 },
    conditions: ['prone'],
    weapons: { kunai: { name: 'Kunai' } },
    gmOnly: true,
  });
});

async function added(headings: string, cells: string) {
  const { ruleset } = lookupsOf(NW);
  const table = new Scripted(ruleset);
  for (const pack of startersOf(ruleset)) table.do(packCommand(pack));
  const [{ sheet } = { sheet: {} }] = (await read(NW, headings, cells)).characters;
  table.do({ type: 'add-character', character: 'ren', sheet });
  expect(table.get('ren')).toMatchObject(sheet);
  return table;
}

it("takes a roster's numbers as totals, which a class neither adds to nor replaces", async () => {
  const typed = { defenseBonus: 5, reputation: 4, baseAttack: 7, saves: { fort: 9 }, chakra: 30, maxChakra: 30 };
  const table = await added('Class\tLevel\tDefense bonus\tReputation\tBAB\tFort\tChakra', 'Warden\t3\t5\t4\t7\t9\t30');
  expect(table.get('ren')).toMatchObject({ ...typed, hitDie: 'd12' });
});

it('lets the class fill in what a roster leaves out, and go on from there', async () => {
  const [bare, typed] = [await added('Class', 'Warden'), await added('Class\tDefense bonus', 'Warden\t9')];
  const share = Number(bare.get('ren').defenseBonus);
  expect(share).toBeGreaterThan(0);
  for (const table of [bare, typed]) table.do({ type: 'set', target: 'ren', sheet: { level: 10 } });
  expect(typed.get('ren').defenseBonus).toBe(Number(bare.get('ren').defenseBonus) + 9 - share);
});
