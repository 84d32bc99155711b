import { describe, expect, it } from 'vitest';
import { nextAutomatic } from '../../../engine/autoplay/next-move.ts';
import type { Fields } from '../../../engine/base/json.ts';
import type { Ruleset } from '../../../engine/ruleset/ruleset.ts';
import { previewOf } from '../../../engine/testing/previews.ts';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { rulesetFor, rulesets } from '../../index.ts';

const game = rulesetFor('naruto-wars');
const TOUGH = { hp: 500, maxHp: 500 };
const FAR_OFF = { side: 'foes', at: [39, 0], facing: 'east' };

interface Stage {
  ruleset?: Ruleset;
  cast?: Record<string, Fields>;
  setup?: Fields[];
}

/** Ann plays Aki, with Bo and Chie as allies, at the west end of a long yard. */
function alone({ ruleset = game, cast = {}, setup = [] }: Stage = {}): { table: Scripted; ann: string } {
  const party = { aki: { at: [2, 5] }, bo: { at: [1, 5] }, chie: { at: [1, 6] } };
  const table = new Scripted(ruleset, {
    live: true,
    map: { width: 40, height: 12 },
    characters: { ...party, ...cast },
  });
  const ann = table.sit('Ann');
  const steps = [
    ...Object.keys(party).map((target) => ({ type: 'assign', target, open: true })),
    { type: 'add-scene', scene: 'hall', name: 'Hall', map: { width: 10, height: 10, entrance: [1, 1] } },
    trigger('home', { type: 'chooses', label: 'Go home' }, [{ type: 'win', text: 'Home.' }]),
    ...setup,
    { type: 'begin-solo', opener: ann },
  ];
  for (const step of steps) expect(table.setUp(step)).toMatchObject({ ok: true });
  table.do({ type: 'pick', target: 'aki' }, ann);
  return { table, ann };
}

function trigger(id: string, when: Fields, consequences: Fields[], scene?: string): Fields {
  return { type: 'put-trigger', trigger: id, fields: { scene, when, then: consequences } };
}

const move = (to: number[], actor = 'aki'): Fields => ({ type: 'move', actor, to });
const roundsAt = (table: Scripted): number | undefined => table.table.records.get('solo', 'table')?.feats.rounds;

describe('the GM has the table play on', () => {
  function skirmish(): { table: Scripted; ann: string } {
    const guards = Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`g${n}`, { side: 'foes' }]));
    const table = new Scripted(game, { characters: { ...guards, aki: TOUGH } });
    const ann = table.player('Ann', 'aki');
    table.do({ type: 'start-combat', order: [...Object.keys(guards), 'aki'] });
    return { table, ann };
  }

  it('six guards take their turns for one command, and no more once a player has been up', () => {
    const { table, ann } = skirmish();
    expect(table.playOn()).toBe(0);
    table.do({ type: 'play-on' });
    table.playOn();
    expect(table.view().combat).toEqual({ round: 1, turn: 'aki' });
    expect(table.text()).toContain('Why:');
    expect(table.text(ann)).not.toContain('Why:');
    table.do({ type: 'end-turn' }, ann);
    expect(table.playOn()).toBe(0);
  });

  it('plays one turn, and stops when it is told to', () => {
    const { table } = skirmish();
    table.do({ type: 'play-on', until: 'turn' });
    table.playOn();
    expect(table.view().combat?.turn).toBe('g2');
    table.do({ type: 'play-on' });
    table.playOn(1);
    table.do({ type: 'stop-playing' });
    expect(table.playOn()).toBe(0);
  });

  it('an undone turn is not played again until the GM says so', () => {
    const { table } = skirmish();
    for (const target of ['g1', 'g2']) table.do({ type: 'auto', target });
    table.playOn();
    for (const turn of ['g2', 'g1']) {
      table.do({ type: 'undo' });
      expect(table.playOn()).toBe(0);
      expect(table.view().combat).toEqual({ round: 1, turn, run: 'held' });
    }
    expect(table.get('aki').hp).toBe(500);
    table.do({ type: 'play-on', until: 'turn' });
    table.playOn();
    expect(table.view().combat?.turn).toBe('g3');
  });

  it("makes the roll that is called for from an absent player's character", () => {
    const table = new Scripted(rulesetFor('ninja-vs-samurai'), { live: true, characters: { aki: {} } });
    table.player('Ann', 'aki');
    table.do({ type: 'call', actors: ['aki'], command: { type: 'sneak', watchers: [] } });
    expect(table.playOn()).toBe(0);
    table.do({ type: 'auto', target: 'aki' });
    table.playOn();
    expect(table.view().pending).toEqual({});
  });
});

describe('with no GM', () => {
  it('a long walk passes a round for each move, with the patrols walking and the allies behind', () => {
    const guard = { ...FAR_OFF, at: [30, 0], patrol: [[39, 0]] };
    const wall = { type: 'draw', scene: 'map', walls: [[0, 2, 40, 2]] };
    const { table, ann } = alone({ cast: { guard }, setup: [wall] });
    table.do(move([5, 5]), ann);
    expect([roundsAt(table), table.get('guard').at]).toEqual([0, [30, 0]]);
    table.do(move([20, 5]), ann);
    expect([roundsAt(table), table.get('guard').at, table.get('aki').at]).toEqual([3, [39, 0], [20, 5]]);
    for (const ally of ['bo', 'chie']) expect(table.get(ally).at?.[0]).toBeGreaterThanOrEqual(17);
    const places = (): unknown => ['bo', 'chie'].map((id) => table.get(id).at);
    const behind = places();
    table.do({ type: 'wait', actor: 'aki' }, ann);
    expect(places()).toEqual(behind);
    expect(table.refused({ type: 'undo' }, ann).code).toBe('forbidden');
  });

  /** Aki walks east behind a wall, and meets the stranger at its end. */
  function walkPast(stranger: Fields, ruleset = game): { arrives: boolean; said: string | undefined } {
    const wall = { type: 'draw', scene: 'map', walls: [[0, 2, 16, 2]] };
    const { table, ann } = alone({
      ruleset,
      cast: { gon: { ...FAR_OFF, name: 'Gon', ...stranger } },
      setup: [wall, { type: 'edit-scene', scene: 'map', fog: true }],
    });
    for (const [x, target] of ['chie', 'bo', 'aki'].entries()) table.do({ type: 'place', target, at: [x, 0] });
    expect(table.view(ann).characters.gon).toBeUndefined();
    table.do(move([36, 0]), ann);
    return { arrives: table.get('aki').at?.[0] === 36, said: table.log(ann).at(-1)?.lines.at(-1)?.text };
  }

  it.each([
    ['a patrol that is far off', { at: [30, 11], patrol: [[39, 11]] }],
    ['a sentry who is far off and looks away', { at: [22, 11], facing: 'south' }],
    ['a bystander beside the way', { at: [22, 4], facing: 'north', bystander: true }],
    ['a body beside the way', { at: [22, 4], hp: -50 }],
  ])('a walk goes on past %s', (_who, stranger) => {
    expect(walkPast(stranger).arrives).toBe(true);
  });

  it.each([
    ['a patrol near the way', { at: [22, 4], patrol: [[39, 4]] }],
    ['a sentry who is far off and watches the way', { at: [25, 11], facing: 'east' }],
  ])('a walk stops for %s, and says why', (_who, stranger) => {
    expect(walkPast(stranger)).toEqual({ arrives: false, said: 'aki stops short on seeing Gon.' });
  });

  it('a walk does not stop for a foe who passes for a bystander, which would give them away', () => {
    const arrives = (conditions: string[]): boolean =>
      walkPast({ at: [22, 4], facing: 'south', conditions }, rulesetFor('tools-and-skills')).arrives;
    expect([arrives([]), arrives(['disguised'])]).toEqual([false, true]);
  });

  it('the round waits for a friend, but not for ever', () => {
    const { table, ann } = alone();
    const ben = table.sit('Ben');
    table.do({ type: 'pick', target: 'bo' }, ben);
    expect(table.get('bo')).toMatchObject({ player: ben, conditions: [] });
    const rounds = [
      ['aki', ann],
      ['bo', ben],
      ['aki', ann],
      ['aki', ann],
    ].map(([actor, seat]) => {
      table.do({ type: 'wait', actor }, seat);
      return roundsAt(table);
    });
    expect(rounds).toEqual([0, 1, 1, 2]);
    table.do({ type: 'auto', target: 'bo' }, ann);
    expect(table.refused({ type: 'auto', target: 'bo', on: false }, ann).code).toBe('forbidden');
    expect(table.refused({ type: 'unseat', seat: ann }, ben).code).toBe('forbidden');
    table.do({ type: 'unseat', seat: ben }, ann);
    expect(table.get('bo')).toMatchObject({ player: ann, open: true, auto: true });
  });

  it('allies do not give the party away, unless one is steered', () => {
    const { table, ann } = alone({ cast: { guard: { side: 'foes', at: [1, 9], facing: 'west' } } });
    table.do({ type: 'place', target: 'bo', at: [0, 9] });
    table.do({ type: 'wait', actor: 'aki' }, ann);
    expect(table.get('guard').conditions).toEqual([]);
    table.do(move([0, 8], 'bo'), ann);
    expect(table.view(ann).combat).toBeDefined();
  });

  it('a follower gives way to its leader, and to a patrol', () => {
    const { table, ann } = alone({ cast: { guard: { side: 'foes', at: [1, 9], facing: 'south', patrol: [[1, 11]] } } });
    table.do(move([1, 5]), ann);
    expect(table.get('aki').at).toEqual([1, 5]);
    expect(table.get('bo').at).not.toEqual([1, 5]);
    table.do({ type: 'place', target: 'bo', at: [1, 11] });
    table.do({ type: 'pass-round' });
    expect(table.get('guard')).toMatchObject({ at: [1, 11], conditions: [] });
    expect(table.get('bo').at).not.toEqual([1, 11]);
  });

  it('a stunned hero can wait it out', () => {
    const { table, ann } = alone();
    table.do({ type: 'condition', target: 'aki', add: 'stunned', rounds: 1 });
    for (const _ of [1, 2]) table.do({ type: 'wait', actor: 'aki' }, ann);
    expect(table.get('aki').conditions).toEqual([]);
  });

  it('allies take the stairs with their leader', () => {
    const exits = [{ at: [3, 5], to: { scene: 'hall', at: [5, 5] } }];
    const { table, ann } = alone({ setup: [{ type: 'draw', scene: 'map', exits }] });
    table.do({ type: 'take-exit', actor: 'aki' }, ann);
    expect(['aki', 'bo', 'chie'].map((id) => table.table.records.get('token', id)?.scene)).toEqual(
      Array(3).fill('hall'),
    );
    expect(table.view().table.scene).toBe('hall');
  });

  it.each(rulesets)('$name: being seen starts a fight, which plays itself to an end', (ruleset) => {
    const { table, ann } = alone({
      ruleset,
      cast: { guard: { side: 'foes', at: [8, 5], facing: 'west', hp: 12, maxHp: 100, temper: 'yields' } },
    });
    table.do({ type: 'auto', target: 'aki' }, ann);
    table.do(move([3, 5]), ann);
    expect(table.view().combat).toBeDefined();
    table.playOn();
    expect(table.view()).toMatchObject({ combat: undefined, pending: {} });
    expect(table.table.records.get('solo', 'table')?.feats).toMatchObject({
      fights: 1,
      seen: true,
      seenIn: [table.view().scenes.map?.name],
    });
  });

  it('an attack starts a fight, which ends when the foes have lost the party', () => {
    const { table, ann } = alone({ cast: { cook: { side: 'town', at: [3, 5], ...TOUGH } } });
    table.do({ type: 'wait', actor: 'aki' }, ann);
    expect(table.view().combat).toBeUndefined();
    table.do({ type: 'attack', actor: 'aki', target: 'cook' }, ann);
    expect(table.view().order).toHaveLength(4);
    for (const target of ['aki', 'bo', 'chie']) table.do({ type: 'condition', target, add: 'hidden' });
    for (let turn = 0; turn < 16; turn++) table.do({ type: 'end-turn' });
    expect(table.view().combat).toBeUndefined();
    expect(table.text(ann)).toContain('lost sight of the party');
  });

  it('a body that keeps the sides apart is dragged out of the doorway', () => {
    const cast = { porter: { side: 'foes', at: [5, 5] }, cook: { side: 'foes', at: [8, 5], ...TOUGH } };
    const doors = [{ from: [5, 5], to: [5, 6], open: true }];
    const { table, ann } = alone({ cast, setup: [{ type: 'draw', scene: 'map', walls: [[5, 0, 5, 12]], doors }] });
    table.do({ type: 'damage', target: 'porter', amount: 500 });
    table.do({ type: 'auto', target: 'aki' }, ann);
    table.do({ type: 'condition', target: 'cook', add: 'alerted' });
    table.playOn(40);
    expect(table.text()).toContain('is dragged out of the doorway');
    expect(table.view().characters.porter?.at).not.toEqual([5, 5]);
  });

  it('a clock that ticks does not stop a walk, until it runs out', () => {
    const tick = { when: { type: 'round' }, then: [{ type: 'step', note: 'tide' }], repeats: true };
    const setup = [
      { type: 'put-note', note: 'tide', fields: { kind: 'counter', title: 'Tide', limit: 3 } },
      { type: 'put-trigger', trigger: 'tick', fields: tick },
      trigger('flood', { type: 'counter', note: 'tide' }, [{ type: 'tell', text: 'It is in.' }]),
    ];
    const { table, ann } = alone({ setup });
    table.do(move([38, 5]), ann);
    expect(roundsAt(table)).toBe(3);
  });

  it('a beaten party loses, and can try the scene again as it began', () => {
    const onward = trigger('on', { type: 'reaches', place: [4, 5] }, [{ type: 'go', scene: 'hall' }], 'map');
    const { table, ann } = alone({ setup: [onward] });
    table.do({ type: 'damage', target: 'aki', amount: 1 });
    table.do(move([4, 5]), ann);
    const { characters } = table.view(ann);
    expect(characters.aki?.hp).toBe(characters.aki?.maxHp);
    expect(table.refused({ type: 'retry' }, ann).code).toBe('invalid');
    table.do(move([6, 6]), ann);
    for (const target of ['aki', 'bo', 'chie']) table.do({ type: 'damage', target, amount: 500 });
    expect(table.view(ann).story.ending?.outcome).toBe('lost');
    expect(table.view(ann).solo?.summary?.fallen).toHaveLength(3);
    expect(table.refused(move([7, 7]), ann).message).toContain('is lost');
    table.do({ type: 'retry' }, ann);
    expect(table.view(ann)).toMatchObject({ characters, story: { ending: undefined }, me: { scene: 'hall' } });
    expect(nextAutomatic(table.table.situation())).toBeUndefined();
  });

  it('a win gives the rewards that no trigger names, and a summary', () => {
    const reward = (note: string): Fields => ({ type: 'put-note', note, fields: { kind: 'reward', title: note } });
    const secret = trigger('bonus', { type: 'fight' }, [{ type: 'reward', note: 'bonus' }]);
    const { table, ann } = alone({ setup: [reward('pay'), reward('bonus'), secret] });
    expect(table.view(ann).solo).toEqual({ canMoveOn: false });
    table.do({ type: 'deed', actor: 'aki', deed: 'Go home' }, ann);
    expect(Object.keys(table.view(ann).notes)).toEqual(['pay']);
    expect(table.view(ann).solo?.summary).toMatchObject({ seen: false, fights: 0, fallen: [] });
  });

  it('a tip is sent from its moment on, and a walk stops for it', () => {
    const tip = trigger('tip', { type: 'reaches', place: [4, 5] }, [{ type: 'tell', tip: true, text: 'Hush.' }], 'map');
    const { table, ann } = alone({ setup: [tip] });
    expect(table.view(ann).story.tips).toBeUndefined();
    table.do(move([30, 5]), ann);
    expect(table.view(ann).story.tips).toEqual(['Hush.']);
    expect(table.get('aki').at).toEqual([8, 5]);
  });
});

describe('with no GM, nobody gains or loses by the way', () => {
  it("a player's notes stay their own when the character changes hands, and outlive a retry", () => {
    const { table, ann } = alone({ setup: [{ type: 'set', target: 'bo', sheet: { notes: 'A cook.' } }] });
    const ben = table.sit('Ben');
    const notesFor = (seat: string): unknown => table.view(seat).characters.bo?.notes;
    table.do({ type: 'pick', target: 'bo' }, ben);
    table.do({ type: 'edit-sheet', actor: 'bo', sheet: { notes: 'I am the spy.' } }, ben);
    for (const type of ['give-up', 'retry']) table.do({ type }, ann);
    table.do({ type: 'step-aside', actor: 'bo' }, ben);
    expect([notesFor(ann), notesFor(ben)]).toEqual(['A cook.', 'A cook.']);
    table.do({ type: 'pick', target: 'bo' }, ben);
    expect([notesFor(ann), notesFor(ben)]).toEqual([undefined, 'I am the spy.']);
    table.do({ type: 'unseat', seat: ben }, ann);
    table.do({ type: 'pick', target: 'bo' }, ann);
    expect(JSON.stringify([table.view(ann), table.log(ann)])).not.toContain('spy');
  });

  it('a new or edited sheet is no short cut', () => {
    const { table, ann } = alone({
      cast: { lord: { ...FAR_OFF, gmOnly: true } },
      setup: [{ ...trigger('won', { type: 'has', item: 'seal' }, [{ type: 'win' }]), unchecked: true }],
    });
    const add = (sheet: Fields): Fields => ({ type: 'add-character', sheet });
    const cheats = [
      ...[{ light: 20 }, { at: [38, 5] }, { conditions: ['hidden'] }, TOUGH, { gear: { seal: {} } }].map(add),
      { type: 'add-character', character: 'lord' },
      { type: 'edit-sheet', actor: 'aki', sheet: { light: 20 } },
    ];
    for (const cheat of cheats) expect(table.refused(cheat, ann).code).toBe('forbidden');
    for (const _ of [1, 2, 3, 4]) table.do(add({ light: 1, gear: { rope: {} } }), ann);
    expect(table.refused(add({}), ann).message).toContain('full');
  });

  it('followers are set down on their own side of a locked door, however little room there is', () => {
    const walls = [
      [0, 5, 6, 5],
      [0, 6, 6, 6],
      [3, 5, 3, 6],
    ];
    const doors = [{ id: 'gate', from: [6, 5], to: [6, 6], locked: true }];
    const setup = [
      { type: 'draw', scene: 'map', walls, doors },
      { type: 'place', target: 'aki', at: [4, 5] },
    ];
    const { table, ann } = alone({ setup });
    table.do(move([5, 5]), ann);
    expect(['bo', 'chie'].map((id) => `${table.get(id).at}`).sort()).toEqual(['3,5', '4,5']);
  });

  it('a fight in which nobody can be hurt comes to an end', () => {
    const table = new Scripted(rulesetFor('ninja-vs-samurai'), {
      characters: { aki: { auto: true }, guard: { side: 'foes', auto: true } },
    });
    table.do({ type: 'start-combat' });
    table.playOn();
    expect(table.log().at(-1)?.text).toContain('cannot harm each other');
  });

  it('a walk ends where an ambush waits, though its preview does not', () => {
    const ambush = trigger('pit', { type: 'reaches', place: [4, 0, 1, 12] }, [{ type: 'harm', amount: 1 }], 'map');
    const { table, ann } = alone({ setup: [ambush] });
    expect(previewOf(table.table, ann, move([7, 5]))).toEqual(previewOf(alone().table.table, ann, move([7, 5])));
    table.do(move([7, 5]), ann);
    expect(table.get('aki').at).toEqual([4, 5]);
    table.do(move([7, 5]), ann);
    expect(table.get('aki').at).toEqual([7, 5]);
  });
});

it('marks the way to where a hint leads, then the place itself, and never a place with no hint', () => {
  const far = { type: 'reaches', place: [22, 4, 2, 2] };
  const setup = [
    { type: 'draw', scene: 'map', doors: [{ id: 'gate', from: [4, 5], to: [4, 6] }], walls: [[4, 0, 4, 12]] },
    { type: 'edit-scene', scene: 'map', fog: true },
    {
      type: 'put-trigger',
      trigger: 'goal',
      fields: { scene: 'map', hint: 'East.', when: far, then: [{ type: 'win' }] },
    },
    trigger('ambush', { type: 'reaches', place: [0, 0] }, [{ type: 'lose' }], 'map'),
  ];
  const { table, ann } = alone({ setup });
  expect(table.view(ann).story).toMatchObject({ hints: ['East.'] });
  expect(table.view(ann).story.goals).toEqual([[3, 5, 1, 1]]);
  table.do(move([3, 5]), ann);
  table.do({ type: 'door', door: 'gate', state: 'open', actor: 'aki' }, ann);
  expect(table.view(ann).story.goals).toEqual([far.place]);
});
