import { describe, expect, test } from 'vitest';
import { brawl } from '../testing/brawl.ts';
import { Scripted } from '../testing/scripted.ts';

describe('under fog, what has no cell is not sent', () => {
  function yard(fog = true) {
    const table = new Scripted(brawl, {
      fog,
      map: {
        width: 10,
        height: 4,
        walls: [[5, 0, 5, 4]],
        doors: [{ id: 'panel', from: [5, 0], to: [5, 1], secret: true }],
      },
      characters: { aki: { at: [0, 0] }, sentry: { side: 'foes', at: [8, 2] } },
      objects: { lock: { door: 'panel' }, chest: { at: [9, 3] } },
    });
    const seat = table.player('Mio', 'aki');
    const known = () => {
      const { characters, objects } = table.view(seat);
      return [Object.keys(characters), Object.keys(objects), table.text(seat)];
    };
    return { table, known };
  }

  test.each([
    ['a new enemy', { type: 'add-character', sheet: { name: 'Ambusher', side: 'foes' } }],
    ['a new object', { type: 'put-object', fields: { name: 'Strongbox' } }],
    ['a token taken off the map', { type: 'place', target: 'sentry' }],
    ['what a smaller map leaves out', { type: 'edit-scene', scene: 'map', map: { width: 7 } }],
    ["an erased secret door's lock", { type: 'erase', doors: ['panel'] }],
  ])('%s', (_, command) => {
    const { table, known } = yard();
    const before = known();
    table.do(command);
    expect(known()).toEqual(before);
  });

  test("with no fog an enemy needs no cell, and a secret door's lock still stays secret", () => {
    const { table, known } = yard(false);
    table.do({ type: 'place', target: 'sentry' });
    table.do({ type: 'erase', doors: ['panel'] });
    expect(known().slice(0, 2)).toEqual([['aki', 'sentry'], ['chest']]);
  });
});

describe('a player with no character', () => {
  function rivals() {
    const characters = { aki: { notes: 'plan' }, ren: { side: 'rivals' }, dog: { side: 'rivals' } };
    const table = new Scripted(brawl, { characters });
    table.player('Mio', 'aki');
    return { table, seat: table.player('Bo', 'ren') };
  }

  test.each([
    ['hidden', { type: 'set', target: 'ren', sheet: { gmOnly: true } }],
    ['removed', { type: 'remove-character', target: 'ren' }],
    ['taken back by the GM', { type: 'assign', target: 'ren' }],
  ])('stays on the side of the one that was %s', (_, command) => {
    const { table, seat } = rivals();
    table.do({ type: 'set', target: 'aki', sheet: { might: 7 } });
    table.do(command);
    expect(table.view(seat).me.sides).toEqual(['rivals']);
    expect(table.view(seat).characters.aki.hp).toBeUndefined();
    expect(table.text(seat)).not.toContain('7');
    expect(table.refused({ type: 'add-character', sheet: { side: 'party' } }, seat).code).toBe('forbidden');
  });

  test.each(['gmOnly', 'bystander'])('cannot add a character that is %s, whom no guard would watch', (key) => {
    const { table, seat } = rivals();
    expect(table.refused({ type: 'add-character', sheet: { [key]: true } }, seat).code).toBe('forbidden');
  });

  test('does not bring their old side along to the next scene', () => {
    const { table } = rivals();
    table.do({ type: 'remove-character', target: 'ren' });
    table.do({ type: 'add-scene', scene: 'road', name: 'Road' });
    table.do({ type: 'enter-scene', scene: 'road' });
    expect([table.get('aki').scene === 'road', table.get('dog').scene === 'road']).toEqual([true, false]);
  });

  test('is with the party as a newcomer', () => {
    const { table } = rivals();
    expect(table.view(table.sit('New')).me.sides).toEqual(['party']);
  });
});

test('adding a character under the id of somebody unseen goes just as it does under a free id', () => {
  const seenByPlayer = (id) => {
    const table = new Scripted(brawl, { characters: { aki: {}, [id]: { name: 'Lord', gmOnly: true, hp: 77 } } });
    const seat = table.player('Mio', 'aki');
    table.do({ type: 'start-combat', order: [id, 'aki'] });
    const answer = table.send({ type: 'add-character', character: 'boss', sheet: { name: 'Bo' } }, seat);
    const { characters, combat } = table.view();
    expect(characters[combat.turn]).toMatchObject({ name: 'Lord', hp: 77 });
    return [answer, table.view(seat), table.log(seat)];
  };
  expect(seenByPlayer('boss')).toEqual(seenByPlayer('lord'));
});
