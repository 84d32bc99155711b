import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../engine/base/refusal.ts';
import { sheetItems } from '../../../engine/preview/sheet-items.ts';
import { MORE } from '../../../engine/ruleset/offer-parts.ts';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { rulesets } from '../../index.ts';
import { CASTS } from '../../testing/casts.ts';

function seated(game: string, sheet = {}) {
  const ruleset = rulesets.find(({ id }) => id === game) as (typeof rulesets)[number];
  const characters = {
    aki: { ...CASTS[game]?.sheet, at: [1, 1], ...sheet },
    ben: {},
    guard: { side: 'foes', at: [2, 1] },
  };
  const table = new Scripted(ruleset, { characters });
  table.do({ type: 'put-pack', pack: 'kit', name: 'Kit', entries: CASTS[game]?.entries });
  const [seat, friend] = [table.player('Mio', 'aki'), table.player('Ben', 'ben')];
  const items = (who = seat) => sheetItems(table.table, who, 'aki').flatMap((group) => group.items);
  const stats = () => table.panel('aki', seat).stats.flatMap((group) => group.stats);
  return { table, seat, friend, items, stats };
}

describe.each(rulesets)('$name', ({ id }) => {
  test("the sheet lists every attack and technique with no raw formula, for the character's side alone", () => {
    const { table, seat, friend, items } = seated(id);
    const { offers } = table.panel('aki', seat);
    const used = offers.filter(({ attack, technique }) => attack || technique).map((offer) => offer.id);
    expect(items().flatMap((item) => item.offers)).toEqual(expect.arrayContaining(used));
    expect(JSON.stringify(items())).not.toContain('@');
    expect(items(friend)).toEqual(items());
    expect(() => sheetItems(table.table, seat, 'guard')).toThrow(Refusal);
  });

  test('the sheet says what each weapon adds to its roll', () => {
    const { items, stats } = seated(id);
    const weapons = items().filter(({ offers }) => offers.some((offer) => /^(attack:|unarmed|strike$)/.test(offer)));
    expect(weapons.length).toBeGreaterThan(0);
    for (const { summary, offers } of weapons)
      expect(`${summary} ${stats().find(({ offer = '' }) => offers.includes(offer))?.value}`).toMatch(/[+-]\d+ to hit/);
  });

  test('the drastic and the rare are under More, and the first tab holds six at most', () => {
    const { table } = seated(id);
    for (let deed = 0; deed < 3; deed++) {
      const fields = { when: { type: 'chooses', label: `Deed ${deed}` }, then: [{ type: 'tell', text: 'Done.' }] };
      table.do({ type: 'put-trigger', trigger: `deed-${deed}`, fields });
    }
    table.do({ type: 'start-combat', order: ['aki', 'guard'] });
    const { offers } = table.panel('aki');
    const drastic = /^(level-up|roll-character|not-to-be-killed|shout|energy-drain|fall|reward:)/;
    expect(offers.filter((offer) => drastic.test(offer.id) && offer.group !== MORE)).toEqual([]);
    const first = offers.filter(({ primary, on, id }) => primary && !on && id !== 'end-turn');
    expect(first.length).toBeLessThanOrEqual(6);
    expect(first.filter(({ verb }) => verb === 'deed')).toHaveLength(3);
    expect(first.some(({ attack }) => attack)).toBe(true);
  });
});

test("a Naruto Wars jutsu has its attack bonus, and its owner's numbers in its dice", () => {
  const { items, stats } = seated('naruto-wars', { jutsu: { palm: { attack: 'melee', damage: '2d8+@str' } } });
  expect(items().find(({ name }) => name === 'Palm')?.sentences).toContain('Deals 2d8+2 damage.');
  expect(stats().find(({ offer }) => offer === 'jutsu:palm')?.value).toBe('+5 to hit');
});

test('a standard tool of Tools & Skills is described, though no pack holds it', () => {
  const kunai = seated('tools-and-skills')
    .items()
    .find(({ name }) => name === 'Kunai');
  expect(kunai?.sentences).toContain('Up to 5 go in one throw.');
});

test('a Tools & Skills sheet has the level and the speed', () => {
  expect(seated('tools-and-skills', { level: 12, speed: 35 }).stats()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ label: 'Level', value: '12' }),
      expect.objectContaining({ label: 'Speed', value: '35 ft' }),
    ]),
  );
});

test('an Eighteen Rules skill is shown with its ability, as it is rolled', () => {
  const { stats } = seated('eighteen-rules', { abilities: { dex: 3 }, skills: { stealth: 2 } });
  expect(stats().find(({ label }) => label === 'Stealth')?.value).toBe('+5');
});
