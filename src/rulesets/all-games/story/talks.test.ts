import { describe, expect, it } from 'vitest';
import type { Fields } from '../../../engine/base/json.ts';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { actionOdds } from '../../../simulate/odds/action-odds.ts';
import { rulesetFor, rulesets } from '../../index.ts';

const SKILLS: Record<string, string> = {
  'naruto-wars': 'diplomacy',
  'eighteen-rules': 'persuasion',
  'ninja-vs-samurai': 'persuade',
  'tools-and-skills': 'lore',
};

function office(game: string, sheet: Fields = {}, live = false) {
  const table = new Scripted(rulesetFor(game), {
    live,
    map: { width: 20, height: 4 },
    characters: {
      aki: { name: 'Aki', at: [0, 0], ...sheet },
      bo: { name: 'Bo', at: [15, 0] },
      clerk: { name: 'Clerk', side: 'town', at: [2, 0] },
    },
  });
  const [ann, ben] = [table.player('Ann', 'aki'), table.player('Ben', 'bo')];
  table.do({ type: 'put-note', note: 'goal', fields: { kind: 'objective', title: 'Ledger', revealed: true } });
  const choices = [
    { text: 'Plead', check: { skill: SKILLS[game], dc: 11 }, goto: 'sold', failure: { says: 'Never.', goto: 'hello' } },
    { text: 'Gloat', if: [{ type: 'objective', note: 'goal' }] },
    { text: 'Chat', says: 'Fine weather.', goto: 'hello' },
  ];
  const steps = {
    hello: { says: 'We are shut.', choices },
    sold: { says: 'Take it.', then: [{ type: 'settle', note: 'goal' }] },
  };
  table.do({ type: 'put-talk', talk: 'bargain', fields: { speaker: 'clerk', offered: true, steps } });
  const card = () => table.view(ann).story.card;
  const choose = (choice: string, actor = 'aki'): Fields => ({ type: 'choose', actor, choice, card: card()?.id });
  const begin = (): unknown => table.do({ type: 'talk', actor: 'aki', target: 'clerk' }, ann);
  return { table, ann, ben, card, choose, begin };
}

describe.each(rulesets)('in $name', ({ id }) => {
  const dice = (good: boolean): Fields =>
    id === 'ninja-vs-samurai' ? { d6: good ? [6, 1] : [1, 6] } : { d20: [good ? 19 : 2] };

  it("a check is the game's own roll, and its success leads on", () => {
    const { table, card, choose, begin } = office(id);
    begin();
    expect(table.do({ ...choose('Plead'), dice: dice(true) }).success).toBe(true);
    expect(card()).toMatchObject({ speaker: 'clerk', says: 'Take it.', choices: [], canLeave: true });
    expect(table.view().notes.goal?.outcome).toBe('done');
  });

  it('a failed check leads elsewhere, and walking away does not bring it back', () => {
    const { table, ann, card, choose, begin } = office(id);
    begin();
    expect(table.do({ ...choose('Plead'), dice: dice(false) }).success).toBe(false);
    expect(table.text(ann)).toContain('Clerk: Never.');
    expect(card()?.says).toBe('Never.');
    table.do({ type: 'close-talk' }, ann);
    begin();
    expect(card()?.choices.map(({ text }) => text)).toEqual(['Chat']);
  });

  it('with odds off, players are not told the number to beat', () => {
    const { table, ann, card, choose, begin } = office(id);
    table.do({ type: 'configure', showOdds: false });
    begin();
    expect(card()?.choices[0]?.check).toMatch(/^\D+$/);
    table.do({ ...choose('Plead'), dice: dice(false) });
    expect(table.text(ann)).not.toContain('against 11');
  });

  it('a check in a fight needs no turn', () => {
    const { table, ann, choose } = office(id);
    table.do({ type: 'start-combat', order: ['clerk', 'aki'] });
    table.do({ type: 'open-talk', talk: 'bargain' });
    expect(table.do(choose('Plead'), ann).total).toBeGreaterThan(-10);
  });
});

it('sends a player no branch that has not been reached', () => {
  const { table, ann, begin } = office('eighteen-rules');
  const sent = (): string => JSON.stringify([table.view(ann), table.panel('aki', ann), table.text(ann)]);
  expect(sent()).toContain('Talk to Clerk');
  expect(table.view(ann).story.speakers).toEqual(['clerk']);
  expect(sent()).not.toContain('We are shut');
  begin();
  expect(sent()).toContain('Persuasion 11');
  expect(sent()).not.toMatch(/Take it|Never\.|Gloat|Fine weather|bargain|sold|hello/);
  const refusal = (choice: string): unknown => table.refused({ type: 'choose', actor: 'aki', choice }, ann);
  expect(refusal('Gloat')).toEqual(refusal('Whistle'));
});

it('gives the odds of a check, and nothing of what follows it', async () => {
  const { table, ann, choose, begin } = office('tools-and-skills');
  begin();
  expect(await actionOdds(table.table, ann, choose('Plead'))).toMatchObject({ success: 0.5 });
});

it('gives the same odds whether or not the speaker has recognised the hero', async () => {
  const { table, ann, choose, begin } = office('naruto-wars');
  begin();
  const odds = (seat: string): Promise<unknown> => actionOdds(table.table, seat, choose('Plead'));
  const before = await odds(ann);
  table.do({ type: 'reputation', actor: 'aki', observer: 'clerk', fame: 'wide', dice: { d20: [19] } });
  expect(await odds(ann)).toEqual(before);
  expect(await odds('gm')).not.toEqual(before);
});

it('keeps an opinion with the observer whose id a player takes', () => {
  const { table, ann } = office('naruto-wars');
  table.do({ type: 'reputation', actor: 'aki', observer: 'clerk', fame: 'wide', dice: { d20: [19] } });
  table.do({ type: 'set', target: 'clerk', sheet: { gmOnly: true } });
  table.do({ type: 'add-character', character: 'clerk' }, ann);
  const [id] = Object.entries(table.view().characters).find(([, { name }]) => name === 'Clerk') ?? [];
  expect(table.table.records.get('vitals', 'aki')?.tally.recognisedBy).toEqual({ [`${id}`]: 'good' });
});

it('is begun from near by', () => {
  const { table, ben } = office('eighteen-rules');
  expect(table.refused({ type: 'talk', actor: 'bo', target: 'clerk' }, ben).message).toMatch(/^Come within 30 ft/);
});

it('takes the first of two taps', () => {
  const { table, ann, ben, choose, begin } = office('eighteen-rules');
  begin();
  const late = choose('Plead', 'bo');
  table.do(choose('Chat'), ann);
  expect(table.refused(late, ben).message).toBe('The talk has moved on.');
});

it('holds the card while a roll waits for its player', () => {
  const { table, ann, ben, card, choose, begin } = office('naruto-wars', { actionPoints: 2 }, true);
  begin();
  const { pending } = table.do({ ...choose('Plead'), dice: { d20: [19] } });
  expect(card()?.says).toBe('We are shut.');
  expect(table.refused(choose('Chat', 'bo'), ben).message).toMatch(/answered already/);
  table.do({ type: 'answer', pending: pending?.id, value: false }, ann);
  expect(card()?.says).toBe('Take it.');
});

it('pools a price, wants an answer if it was thrust on the players, and shows the next talk after it', () => {
  const { table, ann, card, choose } = office('eighteen-rules', { ryo: 6 });
  const choices = [{ text: 'Pay', price: { item: 'ryo', count: 10 } }, { text: 'Refuse' }];
  table.do({ type: 'put-talk', talk: 'toll', fields: { steps: { ask: { says: 'Ten ryo.', choices } } } });
  table.do({ type: 'set', target: 'bo', sheet: { ryo: 0 } });
  for (const talk of ['toll', 'bargain']) table.do({ type: 'open-talk', talk });
  expect(card()?.choices[0]).toMatchObject({ lacking: true });
  expect(table.refused(choose('Pay'), ann).message).toMatch(/^That needs/);
  expect(table.refused({ type: 'close-talk' }, ann).message).toMatch(/wants an answer/);
  table.do({ type: 'set', target: 'bo', sheet: { ryo: 7 } });
  table.do(choose('Pay'), ann);
  expect([table.get('aki').ryo, table.get('bo').ryo]).toEqual([0, 3]);
  expect(card()?.says).toBe('We are shut.');
  table.do({ type: 'close-talk' });
  expect(card()).toBeUndefined();
});

it('the log marks as story only the words that no card shows', () => {
  const { table, ann, choose, begin } = office('naruto-wars');
  const choices = [
    { text: 'Chat', says: 'Fine weather.', goto: 'hello' },
    { text: 'Leave', says: 'Good night.', then: [{ type: 'tell', text: 'The door shuts.' }] },
  ];
  table.do({ type: 'put-talk', talk: 'bargain', fields: { steps: { hello: { says: 'We are shut.', choices } } } });
  begin();
  table.do(choose('Chat'), ann);
  table.do(choose('Leave'), ann);
  const story = table.log(ann).flatMap(({ lines }) => lines.filter(({ kind }) => kind === 'story'));
  expect(story.map(({ text }) => text)).toEqual(['Clerk: Good night.', 'The door shuts.']);
});

describe.each(rulesets)('S-6 a hidden hero in $name', ({ id }) => {
  const HIDE = { type: 'condition', target: 'aki', add: 'hidden' };

  it('comes out of hiding to begin a talk, and to answer in one', () => {
    const { table, ann, choose, begin } = office(id);
    for (const speak of [begin, () => table.do(choose('Chat'), ann)]) {
      table.do(HIDE);
      speak();
      expect(table.get('aki').conditions).toEqual([]);
    }
  });

  it('stays hidden while a friend answers, and in a talk with one of their own side or with nobody', () => {
    const { table, ann, ben, choose, begin } = office(id);
    begin();
    table.do(HIDE);
    table.do(choose('Chat', 'bo'), ben);
    table.do({ type: 'close-talk' });
    const steps = { hush: { says: 'Hush.', choices: [{ text: 'Nod' }] } };
    for (const speaker of ['bo', undefined]) {
      const talk = speaker ?? 'aside';
      table.do({ type: 'put-talk', talk, fields: { speaker, steps } });
      table.do({ type: 'open-talk', talk });
      table.do(choose('Nod'), ann);
    }
    expect(table.get('aki').conditions).toEqual(['hidden']);
  });
});

it('NS-14, NS-31 a diver comes up to speak, and the invisible stay unseen', () => {
  const { table, ann, choose, begin } = office('ninja-vs-samurai', { attributes: { stamina: 3 } });
  for (const speak of [begin, () => table.do(choose('Chat'), ann)]) {
    table.do({ type: 'lurk', actor: 'aki', seconds: 5 }, ann);
    speak();
    expect(table.get('aki').conditions).toEqual([]);
  }
  table.do({ type: 'condition', target: 'aki', add: 'invisible' });
  table.do(choose('Chat'), ann);
  expect(table.get('aki').conditions).toEqual(['invisible']);
});
