import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Scripted } from '../../engine/testing/scripted.ts';
import { rulesetFor, rulesets } from '../../rulesets/index.ts';
import { SourceDocument } from '../files/document.ts';
import { file, placesOf } from '../testing/sources.ts';
import { missionText } from '../testing/texts.ts';
import { type Mission, missionCommands, readMission } from './mission.ts';
import { sequelCommand } from './sequel.ts';

const exampleIn = (page: string): string =>
  readFileSync(new URL(`../../../docs/${page}.md`, import.meta.url), 'utf8').split(/```(?:yaml)?\n/)[1] ?? '';
const EXAMPLE = `${exampleIn('missions')}characters: { aki: { name: Aki } }
${exampleIn('triggers')}`;

const read = (text: string): Mission =>
  readMission(new SourceDocument(file('a.yaml', text)), { games: rulesets, base: () => [] });

function begun(mission: Mission): Scripted {
  const table = new Scripted(rulesetFor(mission.ruleset));
  for (const command of missionCommands(mission)) table.do(command);
  return table;
}

it("plays the manual's example to its end", () => {
  const table = begun(read(EXAMPLE));
  table.do({ type: 'open-talk', talk: 'bargain' });
  table.do({ type: 'choose', actor: 'aki', choice: 'The magistrate will hang you first.', dice: { d6: [6, 1] } });
  expect(table.view().story).toMatchObject({ deeds: ['Take the ferry home'], card: undefined });
  table.do({ type: 'deed', actor: 'aki', deed: 'Take the ferry home' });
  expect(table.view().story.ending?.outcome).toBe('won');
});

it('saves triggers armed and talks unbegun, even if they name what has gone', () => {
  const table = begun(read(EXAMPLE));
  table.do({ type: 'open-talk', talk: 'bargain' });
  table.do({ type: 'remove-character', target: 'keeper' });
  const stored = ({ setup }: Mission): unknown =>
    setup.filter(({ type }) => type === 'put-trigger' || type === 'put-talk');
  expect(stored(read(missionText(table.table.situation())))).toEqual(stored(read(EXAMPLE)));
});

it('saves triggers that are all off, and a roused guard calm at their post', () => {
  const guard = { side: 'foes', at: [9, 0], facing: 'east' };
  const table = new Scripted(rulesetFor('naruto-wars'), { map: { width: 10, height: 2 }, characters: { guard } });
  table.do({ type: 'switch-triggers', on: false });
  table.do({ type: 'direct-guard', target: 'guard', state: 'suspicious', to: [0, 0] });
  table.do({ type: 'pass-round' });
  expect(table.get('guard').at).not.toEqual(guard.at);
  const again = begun(read(missionText(table.table.situation())));
  expect(again.view()).toMatchObject({ story: { off: true }, characters: { guard: { ...guard, conditions: [] } } });
});

it('starts a sequel afresh, and follows one of its cast who gives way to the party', () => {
  const table = new Scripted(rulesetFor('ninja-vs-samurai'), { characters: { keeper: { name: 'Hero' } } });
  table.do({ type: 'end-mission', outcome: 'lost' });
  table.do(sequelCommand(table.table.situation(), read(EXAMPLE)));
  expect(table.view().story.ending).toBeUndefined();
  expect(table.get(`${table.view().talks.bargain?.speaker}`).name).toBe('Toll keeper');
});

it('keeps a bodyguard with one of the cast who gives way to the party', () => {
  const table = new Scripted(rulesetFor('naruto-wars'), { characters: { lord: { name: 'Hero' } } });
  const cast = '{ lord: { name: Lord }, shield: { temper: guards, ward: lord } }';
  const mission = read(`{ kind: mission, ruleset: naruto-wars, scenes: { hall: { cast: ${cast} } } }`);
  table.do(sequelCommand(table.table.situation(), mission));
  expect(table.get(`${table.get('shield').ward}`).name).toBe('Lord');
});

it.each([
  ['note: unseen', 'note: unsen'],
  ['trigger: alarm, rounds', 'trigger: alarum, rounds'],
  ['enemy: watchman', 'enemy: watchmen'],
  ['go, scene: escape', 'go, scene: escapes'],
  ['has, item: ledger', 'has, item: leger'],
  ['place: [0, 4, 2, 3]', 'place: [15, 4, 2, 3]'],
  ['who: party', 'who: { side: parti }'],
  ['speaker: keeper', 'speaker: keper'],
  ['skill: persuade', 'skill: charm'],
  ['20 }, goto: sold', '20 }, goto: soldd'],
  ['type: spotted', 'type: spoted'],
])('finds the line where "%s" has become "%s"', (right, wrong) => {
  const line = EXAMPLE.slice(0, EXAMPLE.indexOf(right)).split('\n').length;
  expect(placesOf(() => read(EXAMPLE.replace(right, wrong)))).toEqual([expect.stringContaining(`${line}`)]);
});

it.each([
  ['[3, 1]]', '[30, 1]]', 'scenes.yard.cast.watch.patrol.1'],
  ['at: [2, 2]', 'at: [2, 9]', 'scenes.yard.map.lights.0.at'],
  // The talk that names the guard is not at fault too.
  ['north-west', 'northwest', 'scenes.yard.cast.watch.facing'],
  ['facing: north-west', 'ward: lord', 'There is no character "lord"'],
  ['radius: 2', 'radius: "2"', 'must be a number, with no quotes round it'],
])('finds the one fault where "%s" has become "%s"', (right, wrong, said) => {
  const text = `{ kind: mission, ruleset: naruto-wars, scenes: { yard: {
    map: { width: 4, height: 4, lights: [{ at: [2, 2], radius: 2 }] },
    cast: { watch: { at: [0, 0], facing: north-west, patrol: [[0, 0], [3, 1]] } } } },
    talks: { hail: { speaker: watch, steps: { first: { says: Halt. } } } } }`;
  expect(() => read(text.replace(right, wrong))).toThrow(said);
  expect(placesOf(() => read(text.replace(right, wrong)))).toHaveLength(1);
});
