import { describe, expect, test } from 'vitest';
import { GAMES } from '../../testing/games.ts';
import { deed, playAlone } from '../../testing/no-gm.ts';
import { tableOf, YARD } from '../../testing/yard.ts';

describe.each(GAMES)('who takes part in the story, in $name', ({ ruleset }) => {
  function square() {
    const characters = {
      aki: { at: [0, 0] },
      thug: { side: 'town', at: [2, 0] },
      cook: { side: 'town', at: [3, 3], bystander: true },
    };
    const table = tableOf({ map: YARD, characters }, ruleset);
    const conditions = { frozen: { prevents: ['acting'] } };
    table.do({ type: 'put-pack', pack: 'kit', name: 'Kit', entries: { conditions } });
    return table;
  }

  test.each([
    { who: { side: 'town' }, fighters: ['aki', 'thug'] },
    { who: ['cook'], fighters: ['aki', 'cook'] },
  ])('a bystander is drawn into a fight only by name: $who', ({ who, fighters }) => {
    const table = square();
    table.do(deed('brawl', { type: 'start-fight', who }));
    table.do({ type: 'fire-trigger', trigger: 'brawl' });
    expect([...table.table.records.all('combatant').keys()].sort()).toEqual(fighters);
  });

  const [skill] = Object.keys(ruleset.checks);
  const choices = [{ text: 'Bluff', check: { skill, dc: 10 }, failure: { says: 'No.' } }];
  const HALT = {
    type: 'put-talk',
    talk: 'halt',
    fields: { speaker: 'thug', steps: { a: { says: 'Halt.', choices } } },
  };
  const FREEZE = { type: 'change', who: 'aki', add: ['frozen'] };

  test('a talk that offers only checks can be left while nobody can act', () => {
    const table = square();
    const ann = table.player('Ann', 'aki');
    table.do(HALT);
    table.do({ type: 'open-talk', talk: 'halt' });
    expect(table.refused({ type: 'close-talk' }, ann).message).toContain('wants an answer');
    table.do({ type: 'condition', target: 'aki', add: 'frozen' });
    expect(table.view(ann).story.card.canLeave).toBe(true);
    table.do({ type: 'close-talk' }, ann);
  });

  test('with no GM, it does not wait for a turncoat whom nobody can answer for', () => {
    const table = square();
    const turn = { type: 'side', who: 'cook', side: 'party' };
    const ann = playAlone(table, ['aki'], [HALT, deed('enter', turn, FREEZE, { type: 'talk', talk: 'halt' })]);
    table.do({ type: 'deed', actor: 'aki', deed: 'enter' }, ann);
    expect(table.refused({ type: 'choose', actor: 'cook', choice: 'Bluff' }, ann).code).toBe('forbidden');
    table.do({ type: 'close-talk' }, ann);
    expect(table.view(ann).story.card).toBeUndefined();
  });
});
