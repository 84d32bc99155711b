import { expect, it } from 'vitest';
import { Scripted } from '../../engine/testing/scripted.ts';
import { soloTable } from '../../simulate/testing/party/play-mission.ts';
import { SourceDocument } from '../files/document.ts';
import { packCommand } from '../pack/pack.ts';
import { rosterFor } from '../roster/write.ts';
import { game, missionFrom, reading, starter } from '../testing/game.ts';
import { file, placesOf } from '../testing/sources.ts';
import { missionText } from '../testing/texts.ts';
import { missionCommands, readMission } from './mission.ts';
import { sequelCommand } from './sequel.ts';

const docks = missionFrom(`name: The Docks
houseRules: { reach: 2 }
briefing: { text: Find the ledger., notes: The clerk lies. }
entries: { clubs: { hook: { damage: 1d8 } } }
scenes:
  quay:
    description: Fog on the water.
    map: { width: 8, height: 8, entrance: [0, 0], doors: [{ id: gate, from: [4, 0], to: [4, 1] }] }
    cast:
      left: { from: thug, at: [5, 5] }
      right: { from: thug, at: [6, 5], take: { clubs: [hook] } }
      sniper: { at: [7, 7], hidden: true }
    objects: { lock: { door: gate, lock: 2 } }
    traps: [{ owner: sniper, name: Pit, at: [3, 3], data: { depth: 2 } }]
  2: { name: Office, cast: { clerk: { side: town } } }
handouts: { letter: { text: Burn this., notes: A forgery., scene: quay } }
objectives: { traitor: { revealed: false }, ledger: { title: Find the ledger } }
counters: { tide: { count: 1, limit: 6, eachRound: true, scene: quay } }
rewards: { pay: { prize: { add: { luck: 2 }, take: { clubs: [hook] }, commands: [{ type: train }] } } }`);

function begun(mission = docks) {
  const table = new Scripted(game);
  for (const command of [packCommand(starter), ...missionCommands(mission)]) table.do(command);
  return table;
}

function savedAndBegun(table) {
  return begun(readMission(new SourceDocument(file('a.yaml', missionText(table.table.situation()))), reading));
}

function played() {
  const table = begun();
  const seat = table.player('Ann');
  table.do({ type: 'pick', target: 'aki' }, seat);
  return { table, seat };
}

it('keeps its counters as they stand when it is saved', () => {
  const table = begun();
  table.do({ type: 'step-counter', note: 'tide' });
  const counter = { kind: 'counter', title: 'Tide', count: 2, limit: 6, eachRound: true, revealed: false };
  expect(savedAndBegun(table).view().notes.tide).toMatchObject(counter);
});

it('keeps its light, its lights and its watchers as they stand when it is saved', () => {
  const table = begun();
  const sheet = {
    facing: 'south-west',
    patrol: [
      [5, 5],
      [5, 1],
    ],
    light: 2,
    lightOut: true,
  };
  table.do({ type: 'edit-scene', scene: 'quay', light: 'night' });
  table.do({ type: 'draw', scene: 'quay', lights: [{ at: [2, 2], radius: 1.5, out: true }] });
  table.do({ type: 'set', target: 'left', sheet });
  const { scenes, lights, characters } = savedAndBegun(table).view();
  expect([scenes.quay.light, lights]).toEqual([
    'night',
    { 'quay/2,2': { scene: 'quay', at: [2, 2], radius: 1.5, out: true } },
  ]);
  expect(characters.left).toMatchObject(sheet);
});

it('starts with the ready characters in the first scene, open to be picked', () => {
  const table = begun();
  const view = table.view(table.player('Ann'));
  expect(view.table.scene).toBe('quay');
  expect(view.characters.aki).toMatchObject({ open: true, at: [0, 0], hp: 12 });
  expect(Object.values(view.characters).map(({ name }) => name)).toEqual(['Aki', 'Ben', 'Dock thug 1', 'Dock thug 2']);
  expect(Object.keys(view.notes)).toEqual(['briefing', 'ledger']);
  expect(view.houseRules.reach).toBe(2);
});

it("keeps a note secret until it is revealed, and the GM's part for ever", () => {
  const { table, seat } = played();
  const sent = () => JSON.stringify([table.view(seat), table.log(seat)]);
  const before = sent();
  table.do({ type: 'settle-objective', note: 'traitor' });
  table.do({ type: 'remove-note', note: 'traitor' });
  expect(sent()).toBe(before);
  expect(before).not.toMatch(/Burn this|clerk|Pit/);
  table.do({ type: 'reveal-note', note: 'letter' });
  table.do({ type: 'settle-objective', note: 'ledger' });
  expect(table.text(seat)).toContain('Handout: Letter\nBurn this.\nObjective done: Find the ledger');
  expect(sent()).not.toContain('forgery');
  expect(table.refused({ type: 'reveal-note', note: 'pay' }, seat).code).toBe('forbidden');
});

it("gives a reward's prize to those named", () => {
  const { table } = played();
  table.do({ type: 'give-reward', note: 'pay', targets: ['aki'] });
  expect(table.get('aki')).toMatchObject({ luck: 2, maxHp: 13, clubs: { oar: {}, hook: { damage: '1d8' } } });
  expect(table.get('ben').luck).toBe(0);
  expect(table.view().notes.pay).toMatchObject({ revealed: true, given: ['aki'] });
});

it('lists every fault at once', () => {
  const text = `scenes:
  yard:
    weather: rain
    map: { width: 4, height: 4, features: [{ kind: solid, rect: [1, 1, 1, 1] }] }
    cast:
      a: { at: [9, 9] }
      b: { at: [1, 1] }
      c: { at: [2, 2], from: ogre }
      d: { at: [2, 2] }
      aki: {}
    objects: { box: { door: none } }
    traps: [{ owner: a, name: Pit }]
handouts: { map: { scene: attic } }
rewards:
  map: {}
  pay: { prize: { add: { gold: 1 } } }`;
  expect(placesOf(() => missionFrom(text))).toEqual([
    '5 scenes.yard.weather',
    '8 scenes.yard.cast.a.at',
    '9 scenes.yard.cast.b.at',
    '10 scenes.yard.cast.c.from',
    '11 scenes.yard.cast.d.at',
    '12 scenes.yard.cast.aki',
    '13 scenes.yard.objects.box.door',
    '14 scenes.yard.traps.0.data.depth',
    '15 handouts.map.scene',
    '17 rewards.map',
    '18 rewards.pay.prize.add.gold',
  ]);
});

it('finds the line of a faulty field whatever its name or its message holds', () => {
  const text = `scenes:
  yard:
    cast:
      a:
        clubs:
          big stick: { damage: 1d }
          v1.5: { damage: 1d }
    objects: { box: { door: "none; at: all" } }`;
  expect(placesOf(() => missionFrom(text))).toEqual([
    '8 scenes.yard.cast.a.clubs.big stick.damage',
    '9 scenes.yard.cast.a.clubs.v1.5.damage',
    '10 scenes.yard.objects.box.door',
  ]);
});

it('saves a table as a mission that sets the same table', () => {
  const table = begun();
  const again = savedAndBegun(table);
  const shown = (one) => {
    const { edition: _, traps, notes, ...rest } = one.view();
    return { ...rest, traps: Object.values(traps), notes, clubs: one.table.situation().entries('clubs') };
  };
  expect(shown(again)).toEqual(shown(table));
});

it('keeps a large body when it is saved, and finds one that has no room', () => {
  const table = begun();
  table.do({ type: 'set', target: 'left', sheet: { at: [1, 4], size: 3 } });
  expect(savedAndBegun(table).get('left')).toMatchObject({ at: [1, 4], size: 3 });
  const cramped = (cast: string) => () =>
    missionFrom(
      `name: Den\nscenes: { den: { map: { width: 6, height: 4, walls: [[4, 0, 4, 4]] }, cast: { ${cast} } } }`,
    );
  expect(cramped('oni: { at: [0, 3], size: 2 }')).toThrow(/off the map/);
  expect(cramped('oni: { at: [3, 0], size: 2 }')).toThrow(/does not fit/);
  expect(cramped('oni: { at: [0, 0], size: 2 }, imp: { at: [1, 1] }')).toThrow(/Somebody else/);
});

it('saves a table that has no scenes', () => {
  const table = new Scripted(game, { characters: { aki: {}, rat: { side: 'foes' } } });
  const again = savedAndBegun(table);
  expect(again.get('rat').scene).toBe(again.view().table.scene);
});

it('goes on to another mission with the same party, and one undo comes back', () => {
  const { table, seat } = played();
  table.do({ type: 'damage', target: 'aki', amount: 5 });
  const before = table.view();
  const next = missionFrom('name: Hills\ncharacters: { cho: {} }\nscenes: { pass: { cast: { aki: { name: Wolf } } } }');
  table.do(sequelCommand(table.table.situation(), next));
  const view = table.view();
  expect(Object.values(view.characters).map(({ name }) => name)).toEqual(['Aki', 'Ben', 'Wolf']);
  expect(view.characters.aki).toMatchObject({ hp: 7, player: seat, scene: 'pass' });
  expect([view.scenes, view.notes, view.doors, view.traps].map(Object.keys)).toEqual([['pass'], ['briefing'], [], []]);
  table.do({ type: 'undo' });
  expect(table.view()).toEqual({ ...before, me: { ...before.me, redo: expect.anything() } });
});

it("a mission's enemy is its own, whatever earlier missions called theirs", () => {
  const { table } = played();
  for (const name of ['Winter', 'Autumn', 'Advent', 'Winter', 'Yule']) {
    const next = missionFrom(`name: ${name}
enemies: { captain: { name: ${name} captain } }
scenes: { pass: {} }
triggers: { relief: { scene: pass, when: { type: enters }, then: [{ type: reinforce, enemy: captain }] } }`);
    table.do(sequelCommand(table.table.situation(), next));
    expect(Object.values(table.view().characters).at(-1).name).toBe(`${name} captain`);
  }
});

it('with no GM, goes on to a mission with its triggers on, though it was saved with them off', () => {
  const { table, seat } = soloTable(game, docks, () => 1);
  const next = missionFrom(`scenes: { pass: {} }
triggersOff: true
triggers: { home: { scene: pass, when: { type: enters }, then: [{ type: win }] } }`);
  table.send(sequelCommand(table.table.situation(), next));
  expect(table.view(seat).story.ending?.outcome).toBe('won');
});

it('with no GM, a mission that is lost on arrival is tried again, and not the one before it', () => {
  const { table, seat } = soloTable(game, docks, () => 1);
  const next = missionFrom(`scenes: { pass: {} }
triggers: { ambush: { scene: pass, when: { type: enters }, then: [{ type: lose }] } }`);
  table.send(sequelCommand(table.table.situation(), next));
  expect(table.send({ type: 'retry' }, seat).ok).toBe(true);
  const view = table.view(seat);
  expect([view.table.scene, view.story.ending]).toEqual(['pass', undefined]);
});

it('a friend of the party who waits for the story stays in their scene, and in their mission', () => {
  const table = begun(
    missionFrom(`scenes:
  gaol:
    map: { width: 8, height: 8, entrance: [0, 0] }
    cast: { boy: { side: party, gmOnly: true, bystander: true, at: [6, 6] } }
  road: {}`),
  );
  const inCell = { scene: 'gaol', at: [6, 6] };
  expect(savedAndBegun(table).get('boy')).toMatchObject(inCell);
  for (const scene of ['road', 'gaol']) table.do({ type: 'enter-scene', scene });
  expect(table.get('boy')).toMatchObject(inCell);
  table.do(sequelCommand(table.table.situation(), missionFrom('scenes: { pass: {} }')));
  expect(Object.keys(table.view().characters)).toEqual(['aki', 'ben']);
});

it("keeps a player's hidden character when its scene is cleared away", () => {
  const { table, seat } = played();
  table.do({ type: 'place', target: 'aki', scene: '2' });
  table.do({ type: 'set', target: 'aki', sheet: { gmOnly: true } });
  table.do(sequelCommand(table.table.situation(), missionFrom('scenes: { pass: {} }')));
  table.do({ type: 'set', target: 'aki', sheet: { gmOnly: false } });
  expect(table.view().characters.aki).toMatchObject({ player: seat, scene: 'pass' });
});

it('saves a lasting condition, and leaves out one that would have worn off', () => {
  const table = begun();
  table.do({ type: 'condition', target: 'aki', add: 'cursed' });
  table.do({ type: 'condition', target: 'aki', add: 'stunned', rounds: 1 });
  expect(savedAndBegun(table).get('aki').conditions).toEqual(['cursed']);
  expect(rosterFor(table.table.situation(), 'gm')[0].sheet.conditions).toEqual(['cursed']);
});

const tower = (to: string): string => `name: The Tower
scenes:
  yard:
    map:
      width: 6
      height: 6
      exits: [{ at: [1, 1], to: ${to}, name: Ladder }]
      lowWalls: [{ from: [3, 0], to: [3, 6], height: 8 }]
      features: [{ kind: floor, rect: [4, 0, 2, 2], look: roof, height: 12 }]
  loft: { map: { width: 3, height: 3 } }`;

it('links a scene to one that is written later, and saves exits and heights', () => {
  const table = begun(missionFrom(tower('{ scene: loft, at: [2, 2] }')));
  const { exits, walls, features } = table.view();
  expect([exits, walls, features].flatMap(Object.values)).toMatchObject([
    { name: 'Ladder' },
    { height: 8 },
    { height: 12 },
  ]);
  const saved = savedAndBegun(table).view();
  expect([saved.exits, saved.walls, saved.features].flatMap(Object.values)).toEqual(
    [exits, walls, features].flatMap(Object.values),
  );
});

it('says on which line an exit leads nowhere', () => {
  expect(() => missionFrom(tower('{ scene: attic, at: [2, 2] }'))).toThrow(/line 9.*there is no scene "attic"/i);
  expect(() => missionFrom(tower('{ scene: loft, at: [3, 2] }'))).toThrow(/line 9.*off the map of Loft/);
});

it('keeps its triggers and talks on the notes that saving gives other ids', () => {
  const table = begun();
  table.do({ type: 'put-note', note: 'briefing', fields: { kind: 'handout', title: 'Old orders' } });
  table.do({ type: 'put-note', note: 'orders', fields: { kind: 'briefing', title: 'New orders' } });
  const then = [{ type: 'reveal', note: 'orders' }];
  table.do({ type: 'put-trigger', trigger: 'read', fields: { when: { type: 'revealed', note: 'briefing' }, then } });
  table.do({
    type: 'put-talk',
    talk: 'ask',
    fields: { steps: { a: { says: 'Yes?', choices: [{ text: 'Go', then }] } } },
  });
  const { records } = savedAndBegun(table).table;
  expect(records.get('note', 'old-briefing').title).toBe('Old orders');
  expect(records.get('note', 'briefing').title).toBe('New orders');
  expect(records.get('trigger', 'read')).toMatchObject({
    when: { note: 'old-briefing' },
    then: [{ note: 'briefing' }],
  });
  expect(records.get('talk', 'ask').steps.a.choices[0].then).toEqual([{ type: 'reveal', note: 'briefing' }]);
});

it('numbers copies of an enemy whose name is as long as a name may be', () => {
  const text = `enemies: { lord: { name: ${'a'.repeat(80)} } }
scenes: { hall: { cast: { one: { from: lord }, two: { from: lord } } } }`;
  expect(begun(missionFrom(text)).get('two').name).toBe(`${'a'.repeat(72)} 2`);
});
