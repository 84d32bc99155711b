import { expect, it } from 'vitest';
import { SourceDocument } from '../../../content/files/document.ts';
import { type Mission, readMission } from '../../../content/mission/mission.ts';
import { missionsOf, readingFor } from '../../../content/mission/shipped.ts';
import { file } from '../../../content/testing/sources.ts';
import { rulesetFor, rulesets } from '../../../rulesets/index.ts';
import { GAMES } from '../../../rulesets/testing/games.ts';
import { playMission } from './play-mission.ts';

const shipped = rulesets.flatMap((ruleset) =>
  missionsOf(ruleset)
    .filter(({ setup }) => setup.some(({ type }) => type === 'put-trigger'))
    .map((mission) => ({ ruleset, mission, name: mission.name })),
);

it.each(shipped)('finishes $name', { timeout: 120_000 }, ({ ruleset, mission }) => {
  for (const seed of [1, 2]) {
    const { outcome, why, scene, at } = playMission(ruleset, mission, { seed });
    expect(outcome, `Seed ${seed}, at ${at} in ${scene}: ${why}`).not.toBe('stuck');
  }
});

const game = rulesetFor('ninja-vs-samurai');

/** A wall to climb, a door, stairs, and a chest whose key a porter carries. */
function tower(wall: string): Mission {
  const text = `
kind: mission
version: 1
ruleset: ninja-vs-samurai
name: The tower
characters: { aki: { from: suzu, lockPicks: 0, weapons: { club: { damage: 20 } } }, ben: { from: nagi } }
entries: { items: { scroll: { name: Scroll }, brass-key: { name: Brass key } } }
houseRules: { lockSteps: [0, 1, 20] }
scenes:
  yard:
    fog: true
    map:
      width: 12
      height: 5
      entrance: [1, 2]
      ${wall}
      rooms: [{ rect: [8, 0, 4, 5] }]
      doors: [{ id: gate, from: [8, 2], to: [8, 3] }]
      exits: [{ at: [11, 0], to: { scene: loft, at: [0, 0] } }]
  loft:
    map: { width: 8, height: 4 }
    cast: { porter: { from: sentry, at: [7, 3], keys: [brass-key] } }
    objects: { chest: { name: Chest, at: [3, 0], lock: special, key: brass-key, contents: { scroll: 1 } } }
triggers:
  found: { hint: Find the scroll., when: { type: has, item: scroll }, then: [{ type: win, text: Found. }] }
`;
  return readMission(new SourceDocument(file('tower.yaml', text)), readingFor([game]));
}

it('climbs, opens doors, takes stairs and fetches a key, the same way each time', () => {
  const mission = tower('lowWalls: [{ from: [4, 0], to: [4, 5], height: 2 }]');
  const [first, again] = [1, 1].map((seed) => playMission(game, mission, { seed, hero: 'aki' }));
  expect(first).toMatchObject({ outcome: 'won', why: 'Found.', scene: 'loft' });
  const sent = first.table.commits.map(({ type }) => type);
  expect(sent).toEqual(expect.arrayContaining(['climb', 'door', 'take-exit', 'search', 'take', 'unlock']));
  expect(again.table.log()).toEqual(first.table.log());
});

it.each([
  ['steps round a corner that hides the next cell', [[1, 0, 4, 3]]],
  [
    'takes the long way round a blind squeeze',
    [
      [2, 3, 1, 1],
      [3, 2, 1, 1],
    ],
  ],
])('%s', (_, rects) => {
  const crags = JSON.stringify(rects.map((rect) => ({ kind: 'floor', height: 9, rect })));
  const text = `
kind: mission
version: 1
ruleset: ninja-vs-samurai
name: The gully
characters: { aki: { from: suzu } }
scenes:
  gully:
    fog: true
    map: { width: 5, height: 5, entrance: [3, 3], features: ${crags} }
triggers:
  out: { scene: gully, hint: Get out., when: { type: reaches, place: [0, 0] }, then: [{ type: win }] }
`;
  const mission = readMission(new SourceDocument(file('gully.yaml', text)), readingFor([game]));
  expect(playMission(game, mission, { seed: 1 }).outcome).toBe('won');
});

it('says where it is stuck, and on what', () => {
  const played = playMission(game, tower('walls: [[4, 0, 4, 5]]'), { seed: 1 });
  expect(played).toMatchObject({ outcome: 'stuck', scene: 'yard', why: 'It found no way to do "Find the scroll."' });
});

it('drags a fallen ally from before a doorway, and then the foe who lies in it', () => {
  const wars = rulesetFor('naruto-wars');
  const text = `
kind: mission
version: 1
ruleset: naruto-wars
name: The doorway
characters: { aki: { from: daigo } }
scenes:
  hall:
    map:
      width: 10
      height: 5
      entrance: [0, 2]
      walls: [[5, 0, 5, 2], [5, 3, 5, 5]]
    cast:
      friend: { side: party, at: [4, 2], hp: -20, maxHp: 10 }
      foe: { side: foes, at: [5, 2], hp: -20, maxHp: 10 }
triggers:
  through: { scene: hall, hint: Go through., when: { type: reaches, place: [9, 2] }, then: [{ type: win }] }
`;
  const mission = readMission(new SourceDocument(file('doorway.yaml', text)), readingFor([wars]));
  expect(playMission(wars, mission, { seed: 1, hero: 'aki' }).outcome).toBe('won');
});

it.each([
  ['with a hint', 'hint: Beat him.,', ''],
  ['with no hint', '', ''],
  ['who hides', 'hint: Beat him.,', 'conditions: [hidden],'],
])('seeks out a foe who has lost sight of it, %s', (_, hint, hiding) => {
  for (const { ruleset, armed } of GAMES) {
    const text = `
kind: mission
version: 1
ruleset: ${ruleset.id}
name: The lock-up
characters: { aki: ${JSON.stringify({ hp: 500, maxHp: 500, ...armed({ damage: 20 }) })} }
scenes:
  yard:
    map:
      width: 12
      height: 3
      entrance: [0, 0]
      walls: [[9, 0, 9, 3]]
      doors: [{ id: gate, from: [9, 2], to: [9, 3], locked: true }]
    fog: true
    cast: { lurker: { side: foes, at: [11, 0], ${hiding} hp: 30, maxHp: 30 } }
triggers:
  begin: { scene: yard, when: { type: enters }, then: [{ type: start-fight }] }
  later: { when: { type: fight, not: true }, then: [{ type: door, door: gate, state: closed }] }
  done: { scene: yard, ${hint} when: { type: beaten, who: lurker }, then: [{ type: win }] }
`;
    const mission = readMission(new SourceDocument(file('lock-up.yaml', text)), readingFor([ruleset]));
    const { outcome, why, table } = playMission(ruleset, mission, { seed: 1 });
    expect(JSON.stringify(table.log()), ruleset.id).toContain('lost sight');
    expect(outcome, `${ruleset.id}: ${why}`).toBe('won');
  }
});
