import { describe, expect, test } from 'vitest';
import { faceFor } from '../../../engine/base/face-roles.ts';
import { duel, GAMES } from '../../testing/games.ts';

describe.each(GAMES)('faces in $name', (game) => {
  function rivals(face?: string) {
    const table = duel(game, {
      a: { name: 'Kuro', face, village: 'Heron Ford' },
      techniques: { mask: { disguise: true }, clones: { summon: { copy: true } } },
      characters: { cook: { name: 'Cook', side: 'town', bystander: true } },
    });
    const [own, rival] = [table.player('Pat', 'a'), table.player('Rex', 'b')];
    return { table, own, rival };
  }

  test.each([{ alias: 'Pedlar' }, { face: 'cook' }, {}])('a disguise as %o owes nothing to the true face', (guise) => {
    const [plain, other] = [undefined, 'oni teal'].map((face) => {
      const { table, rival } = rivals(face);
      table.do({ ...game.use('a', 'mask'), ...guise });
      return table.view(rival).characters.a;
    });
    expect(plain).toEqual(other);
    // It is the face that an honest stranger of that name would have.
    expect(plain?.face).toBe(faceFor(plain?.name ?? ''));
    expect(plain).not.toHaveProperty('village');
  });

  test.each([undefined, 'samurai'])('a clone has its maker’s face (%s) for every seat', (face) => {
    const { table, own, rival } = rivals(face);
    table.do(game.use('a', 'clones'));
    for (const seat of [own, rival]) {
      const kuros = Object.values(table.view(seat).characters).filter(({ name }) => name.startsWith('Kuro'));
      expect(kuros.map((one) => one.face)).toEqual([faceFor('Kuro', face), faceFor('Kuro', face)]);
    }
  });

  test('a face outlasts a new name, and the loss of an id', () => {
    const { table, rival } = rivals();
    table.do({ type: 'set', target: 'a', sheet: { name: 'Shiro', gmOnly: true } });
    table.do({ type: 'add-character', character: 'a', sheet: { name: 'Thief of ids' } }, rival);
    const shiro = Object.entries(table.view().characters).find(([, { name }]) => name === 'Shiro');
    expect(shiro?.[0]).not.toBe('a');
    expect(shiro?.[1].face).toBe(faceFor('Kuro'));
  });

  test('an unknown word is refused by name', () => {
    const refusal = rivals().table.refused({ type: 'set', target: 'a', sheet: { face: 'old samuri' } });
    expect(JSON.stringify(refusal)).toMatch(/samuri.* is not a word for a face/);
  });
});
