// Whatever a table saves, another table reads back whole.

import { describe, expect, it } from 'vitest';
import { inOrder } from '../../engine/base/order.ts';
import { dutyOf } from '../../engine/guards/duty.ts';
import { unsummoned } from '../../engine/rules/summons.ts';
import { houseRulesOf } from '../../engine/ruleset/shared-rules/house-rules.ts';
import { GM, KINDS } from '../../engine/state/kinds.ts';
import { packsOf, shelfOf, shelvesOf } from '../../engine/state/packs.ts';
import { trials } from '../../engine/testing/chance.ts';
import { travels } from '../../engine/turns/arrival.ts';
import { rulesets } from '../../rulesets/index.ts';
import { throughJson } from '../../rulesets/testing/host.ts';
import { drawUpheaval } from '../../rulesets/testing/moves.ts';
import { RandomTable } from '../../rulesets/testing/random-table.ts';
import { drawSetting, hostFor } from '../../rulesets/testing/setting.ts';
import { SourceDocument } from '../files/document.ts';
import { readMission } from '../mission/mission.ts';
import { sequelCommand } from '../mission/sequel.ts';
import { openingOf, readingFor, startersOf } from '../mission/shipped.ts';
import { libraryOf } from '../pack/library.ts';
import { packCommand, readPack } from '../pack/pack.ts';
import { trialTable } from '../pack/setup.ts';
import { charactersKept } from '../testing/kept.ts';
import { file } from '../testing/sources.ts';
import { missionText, packText } from '../testing/texts.ts';

const TABLES = 3;
const COMMANDS = 90;

/** Words that YAML, or a forgiving reader of it, could take for something else. */
const NAMES = [
  '2',
  'null',
  'yes',
  '1e3',
  '<<',
  '*star',
  '# one',
  'a: b',
  '- x',
  'Jūzō 忍',
  'briefing',
  'picture',
  '0x1F',
  'Note:\u00a0x',
];
const TEXTS = [
  ...NAMES,
  '',
  ' lead\n\n\ttab \n\n',
  'one\r\ntwo\rthree',
  '\u00a0\u00a0Indented.\nWarning:\u00a0none\n-\u00a0item',
  '```\ncode\n```\n---\n...',
  '\0\ufeff\u2028\u0085\ud800',
  `walls:\n${'  - [0, 0, 1, 1]\n'.repeat(30)}end`,
];

/** What a GM does between sessions. */
function drawPreparation(chance, table) {
  const { ruleset, records } = table;
  const [name, text] = [chance.pick(NAMES), chance.pick(TEXTS)];
  const idOf = (kind) => chance.pick([...records.all(kind).keys()]);
  const [target, scene] = [idOf('profile'), idOf('scene')];
  const [pack, contents] = chance.pick(packsOf(records));
  const category = chance.pick(shelvesOf(ruleset));
  const [entry, fields] = chance.pick(Object.entries(shelfOf(contents, category))) ?? [];
  const kind = chance.pick(['briefing', 'handout', 'objective', 'counter']);
  const prize = { take: { [category]: [chance.pick([entry, 'gone'])] } };
  return chance.pick([
    { type: 'place', target, at: chance.pick([[3, 4], records.get('token', idOf('token')).at]) },
    { type: 'set', target, sheet: { name, notes: text, at: chance.pick([undefined, [40, 40]]) } },
    { type: 'add-character', character: name, scene, sheet: { side: chance.pick(['party', name]), at: [1, 1] } },
    { type: 'put-note', note: chance.pick([name, undefined]), fields: { kind, title: name, text, notes: text, scene } },
    { type: 'put-note', fields: { kind: 'reward', title: name, prize } },
    { type: 'put-entry', category, pack: chance.pick([pack, undefined]), entry, fields: fields && { ...fields, name } },
    {
      type: 'put-entry',
      category: chance.pick(['characters', 'enemies']),
      entry: name,
      fields: { name, side: 'foes', notes: text },
    },
    { type: 'remove-entry', pack, category, entry },
    { type: 'give-entry', target, category, entry },
    { type: 'add-scene', scene: name, name, notes: text, map: chance.pick([undefined, { width: 5, height: 5 }]) },
    { type: 'draw', scene, rooms: [{ rect: [0.1, 0, 2, 1 / 3], name }], doors: [{ from: [1, 0], to: [2, 0] }] },
    { type: 'draw', scene, windows: [[chance.between(0, 2), 0, 3, 0]] },
    { type: 'door', door: idOf('door'), state: chance.pick(['open', 'closed', 'locked']) },
    { type: 'put-object', object: name, fields: { scene, door: idOf('door'), open: chance.oneIn(2) } },
    { type: chance.pick(['enter-scene', 'enter-scene', 'remove-scene']), scene },
  ]);
}

function played(ruleset, chance) {
  const host = hostFor(ruleset, drawSetting(chance, ruleset), chance);
  // A reader gives an enemy with no name or side the usual ones, so the kit's would come back fuller.
  host.setUp([...openingOf(ruleset), { type: 'remove-entry', pack: 'kit', category: 'enemies', entry: 'zz-gm-foe' }]);
  const game = new RandomTable(host);
  // The checks after every commit are slow, and belong to the test of random play.
  for (const watcher of Object.values(game.seats)) watcher.receive = (message) => message;
  host.onCommit = (commit) => {
    for (const watcher of Object.values(game.seats)) watcher.update(commit);
  };
  for (let step = 0; step < COMMANDS; step++) {
    const { view } = game.seats[GM];
    const ruling = () => (chance.oneIn(5) ? drawUpheaval(chance, view) : drawPreparation(chance, host.table));
    const { seat, command } = chance.oneIn(2)
      ? { seat: GM, command: ruling() }
      : game.draw(chance, Object.keys(view.characters));
    host.send(`c${step}`, seat, command);
  }
  return host.table.situation();
}

function tableAfter(ruleset, ...commands) {
  const { table } = commands.reduce((fresh, command) => {
    expect(fresh.setUp(command(fresh.table.situation()))).toMatchObject({ ok: true });
    return fresh;
  }, trialTable(ruleset));
  return table.situation();
}

const sorted = (items) =>
  items
    .map((item) =>
      JSON.stringify(
        Object.entries(item)
          .filter(([, value]) => value !== undefined)
          .sort(),
      ),
    )
    .sort();
const compendiumOf = ({ records }) => libraryOf(packsOf(records).map(([, pack]) => pack));

/** All that a mission promises to keep, taken from the records rather than from the writer. */
function preparationOf(table, party) {
  const { records, settings, ruleset } = table;
  const all = (kind) => [...records.all(kind)];
  const placed = ({ scene, ...rest }) => ({ ...rest, scene: scene ?? settings.scene ?? 'opening-scene' });
  const places = unsummoned(table).flatMap((one) => {
    // A file holds no errands: a guard is written at their post.
    const { scene, at } = { ...placed(one.token), ...dutyOf(one).post };
    return party.includes(one.id) ? [] : [[one.id, { scene, at }]];
  });
  const notes = all('note').map(([, { title, text, notes, prize, count, revealed, scene }]) =>
    JSON.stringify([title, text, notes, prize, count, revealed, records.get('scene', `${scene}`) && scene]),
  );
  return throughJson({
    houseRules: Object.keys(houseRulesOf(ruleset)).map((name) => table.houseRules[name]),
    scenes: inOrder(records.all('scene')).flatMap(([id, { order: _, ...scene }]) =>
      id === 'opening-scene' ? [] : { id, ...scene },
    ),
    drawn: ['wall', 'feature', 'light', 'exit'].map((kind) => sorted(all(kind).map(([, thing]) => thing))),
    // Nor who left a door open.
    doors: Object.fromEntries(all('door').map(([id, { openedBy, ...door }]) => [id, door])),
    objects: Object.fromEntries(all('object').map(([id, object]) => [id, placed(object)])),
    traps: all('trap')
      .map(([, { owner, name, at, data, scene }]) => JSON.stringify([owner, name, at, data, placed({ scene })]))
      .sort(),
    characters: charactersKept(table),
    places: Object.fromEntries(places),
    notes: notes.sort(),
    triggers: inOrder(records.all('trigger')).map(([id, { order, state, firedAt, ...written }]) => [id, written]),
    talks: inOrder(records.all('talk')).map(([id, { order, open, taken, ended, ...written }]) => [id, written]),
  });
}

it('is decided for each kind of record whether a mission keeps it', () => {
  const compared = [
    ...['houseRules', 'pack', 'profile', 'sheet', 'vitals', 'token', 'note', 'trigger', 'talk'],
    ...['scene', 'wall', 'door', 'feature', 'exit', 'light', 'object', 'trap'],
  ];
  // docs/missions.md tells the GM of these.
  const leftOut = {
    table: ['settings', 'history', 'seat', 'formerSides', 'following', 'standing', 'control', 'solo', 'checkpoint'],
    play: ['shared', 'pending', 'combat', 'combatant', 'story', 'lasting', 'terrain', 'glow', 'fog', 'explored'],
    things: ['pile', 'searched', 'stash'],
    campaign: ['advanced', 'page', 'person', 'visit', 'recognition', 'chapter'],
  };
  expect([...compared, ...Object.values(leftOut).flat()].sort()).toEqual(Object.keys(KINDS).sort());
});

describe.each(rulesets)('a table of $name, after random play', (ruleset) => {
  const reading = readingFor([ruleset]);
  const starters = openingOf(ruleset).map((command) => () => command);
  const documentOf = (text) => new SourceDocument(file('saved.yaml', text));

  it('saves a mission and packs that are read back whole', () => {
    trials(TABLES, (chance) => {
      const table = played(ruleset, chance);
      const mission = readMission(documentOf(missionText(table, startersOf(ruleset))), reading);
      const again = tableAfter(ruleset, ...starters, (fresh) => sequelCommand(fresh, mission));
      const party = table.everyone().flatMap((one) => (travels(table, one) ? one.id : []));
      expect(preparationOf(again, party)).toEqual(preparationOf(table, party));
      // A new table has the whole of the starter pack, whatever was removed from it here.
      expect(compendiumOf(again)).toEqual(libraryOf([...startersOf(ruleset), compendiumOf(table)]));

      for (const [id, pack] of packsOf(table.records)) {
        const read = readPack(documentOf(packText(ruleset, id, pack)), reading);
        const { records } = tableAfter(ruleset, () => packCommand(read));
        const shelves = (one) => shelvesOf(ruleset).map((category) => shelfOf(one, category));
        expect(shelves(records.get('pack', id))).toEqual(shelves(pack));
      }
    });
  });
});
