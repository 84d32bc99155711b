import { expect, it } from 'vitest';
import { SourceDocument } from '../../../content/files/document.ts';
import { readMission } from '../../../content/mission/mission.ts';
import { sequelCommand } from '../../../content/mission/sequel.ts';
import { missionNamed, readingFor } from '../../../content/mission/shipped.ts';
import { file } from '../../../content/testing/sources.ts';
import { journalOf } from '../../../engine/view/journal.ts';
import { soloTable } from '../../../simulate/testing/party/play-mission.ts';
import { rulesetFor } from '../../index.ts';

it('a hero who tries the first scene again does not come back as a follower', () => {
  const narutoWars = rulesetFor('naruto-wars');
  const { table, seat } = soloTable(narutoWars, missionNamed(narutoWars, 'borrowed-names'), () => 1);
  for (const command of [{ type: 'pick', target: 'sayo' }, { type: 'give-up' }, { type: 'retry' }])
    expect(table.send(command, seat).ok).toBe(true);
  const { sayo, daigo } = table.view(seat).characters;
  expect([sayo?.conditions, daigo?.conditions]).toEqual([[], ['following']]);
});

const game = rulesetFor('ninja-vs-samurai');
const deed = (label, ...then) => ({ when: { type: 'chooses', label }, then });

function tollHouse() {
  const written = {
    kind: 'mission',
    version: 1,
    ruleset: game.id,
    name: 'The toll house',
    characters: { aki: { hansatsu: 20 } },
    entries: { items: { ledger: {} } },
    scenes: { yard: {} },
    triggers: {
      find: deed('Find', { type: 'give', item: 'ledger' }),
      turn: deed('Turn', { type: 'side', who: 'them', side: 'foes' }),
    },
  };
  return readMission(new SourceDocument(file('toll.json', JSON.stringify(written))), readingFor([game]));
}

function begun() {
  const { table, seat } = soloTable(game, tollHouse(), () => 1);
  const send = (command, by = seat) => {
    const answer = table.send(command, by);
    expect(answer).toMatchObject({ ok: true });
    return answer;
  };
  const tryAgain = () => [send({ type: 'give-up' }), send({ type: 'retry' })];
  send({ type: 'pick', target: 'aki' });
  return { table, seat, send, tryAgain, get: (id) => table.table.situation().character(id) };
}

it('one who joined in the lost scene comes back with what they brought, and nothing that they found', () => {
  const { send, tryAgain, get } = begun();
  const { made: actor } = send({ type: 'add-character', sheet: { name: 'Ben', hansatsu: 5 } });
  const brought = get(actor).sheet;
  send({ type: 'deed', actor, deed: 'Find' });
  send({ type: 'stash', actor, item: 'hansatsu', count: 5 });
  tryAgain();
  expect(get(actor).sheet).toEqual(brought);
});

it('those whom the story turned come back to the party, and to their players', () => {
  for (const isNew of [true, false]) {
    const { send, tryAgain, get } = begun();
    const { made } = send({ type: 'add-character', sheet: { name: 'Ben' } });
    const actor = isNew ? made : 'aki';
    send({ type: 'deed', actor, deed: 'Turn' });
    tryAgain();
    expect([get(actor).side, get(actor).profile.auto]).toEqual(['party', undefined]);
  }
});

it("a hero's new name, village and way outlast a lost scene", () => {
  const { send, tryAgain, get } = begun();
  const sheet = { name: 'Akiko', village: 'Reed', way: 'Striker' };
  send({ type: 'edit-sheet', actor: 'aki', sheet });
  tryAgain();
  expect(get('aki').profile).toMatchObject(sheet);
});

it('NS-20 a newcomer keeps what was rolled up for them', () => {
  const { send, tryAgain, get } = begun();
  const { made: actor } = send({ type: 'add-character' });
  send({ type: 'roll-character', actor });
  tryAgain();
  expect([get(actor).maxHp, get(actor).tally.rolledUp]).toEqual([101, true]);
});

it('a level that a newcomer took in the lost scene is forgotten', () => {
  const { send, tryAgain, get, table } = begun();
  const { made: actor } = send({ type: 'add-character' });
  send({ type: 'grant-level', targets: [actor] }, 'gm');
  send({ type: 'advance', actor });
  expect(table.table.records.get('advanced', actor)).toBeDefined();
  tryAgain();
  expect([get(actor).sheet.level ?? 1, table.table.records.get('advanced', actor)]).toEqual([1, undefined]);
});

it('the first scene of a second mission is tried again with all that the first one brought', () => {
  const { send, tryAgain, table, seat } = begun();
  send({ type: 'deed', actor: 'aki', deed: 'Find' });
  send({ type: 'stash', actor: 'aki', item: 'hansatsu', count: 5 });
  send({ type: 'end-mission', outcome: 'won' }, 'gm');
  send(sequelCommand(table.table.situation(), tollHouse()), 'gm');
  const known = () => [{ ...table.view(seat), me: undefined }, journalOf(table.table.records, { seat })];
  const atFirst = known();
  send({ type: 'unstash', actor: 'aki', item: 'hansatsu' });
  send({ type: 'deed', actor: 'aki', deed: 'Find' });
  tryAgain();
  expect(known()).toEqual(atFirst);
});

it('the first scene opens again as it did the first time, before anybody has moved', () => {
  const narutoWars = rulesetFor('naruto-wars');
  const { table, seat } = soloTable(narutoWars, missionNamed(narutoWars, 'borrowed-names'), () => 1);
  table.send({ type: 'pick', target: 'sayo' }, seat);
  const { story } = table.view(seat);
  expect(story.tips).toHaveLength(1);
  for (const type of ['give-up', 'retry']) table.send({ type }, seat);
  expect(table.view(seat).story).toEqual(story);
});
