import { describe, expect, test } from 'vitest';
import { applyPatch, type Fields } from '../../../engine/base/json.ts';
import { onlookerOf, seatOfSide } from '../../../engine/perception/viewer.ts';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { CommitImpact } from '../../../engine/view/commit-impact.ts';
import { mapSeenBy } from '../../../engine/view/pictures.ts';
import { SeatView } from '../../../engine/view/seat-view.ts';
import { rulesets } from '../../index.ts';
import { duel, GAMES } from '../../testing/games.ts';
import { CORRIDOR } from '../../testing/yard.ts';

describe.each(rulesets)('$name', (ruleset) => {
  /** Ann plays Aki, by the stairs, and Bo plays Ben. */
  function castle(upstairs = 'Vault', lord = 'Lord Oda') {
    const characters = {
      aki: { name: 'Aki', side: 'party', at: [1, 1] },
      ben: { name: 'Ben', side: 'party', at: [4, 1] },
      sentry: { name: 'Sentry', side: 'foes', at: [7, 1] },
    };
    const table = new Scripted(ruleset, { map: { width: 9, height: 3 }, characters });
    const scene = upstairs.toLowerCase();
    const exits = [{ at: [0, 0], to: { scene: 'map', at: [0, 1] } }];
    const map = { width: 8, height: 2, doors: [{ id: 'inner', from: [4, 0], to: [4, 2] }] };
    table.setUp({ type: 'add-scene', scene, name: upstairs, description: `Inside the ${upstairs}.`, fog: true, map });
    table.setUp({ type: 'draw', scene: 'map', exits: exits.map(({ at, to }) => ({ at: to.at, to: { scene, at } })) });
    table.setUp({ type: 'add-character', character: 'lord', scene, sheet: { name: lord, side: 'foes', at: [2, 0] } });
    return { table, scene, ann: table.player('Ann', 'aki'), bo: table.player('Bo', 'ben') };
  }
  const takeStairs = { type: 'take-exit', actor: 'aki' };
  const cast = (table: Scripted, seat: string): string[] => Object.keys(table.view(seat).characters).sort();

  test('players who see somebody take a secret exit are not told its name', () => {
    const { table, ann } = castle();
    const exits = [{ at: [7, 1], to: { scene: 'vault', at: [7, 0] }, name: 'Chute to the gold', gmOnly: true }];
    table.do({ type: 'draw', scene: 'map', exits });
    table.do({ type: 'take-exit', actor: 'sentry' });
    expect(table.log(ann).at(-1)?.text).toBe('Sentry takes a hidden way.');
    expect(table.log().at(-1)?.text).toContain('Sentry takes the Chute to the gold.');
  });

  test('a player follows a character who is placed in another scene, and comes back with an undo', () => {
    const { table, ann, bo } = castle();
    const before = table.view(ann);
    table.do({ type: 'place', target: 'aki', scene: 'vault', at: [0, 0] });
    expect([ann, bo, 'gm'].map((seat) => table.view(seat).me.scene)).toEqual(['vault', 'map', 'map']);
    expect([cast(table, ann), cast(table, bo)]).toEqual([
      ['aki', 'ben', 'lord'],
      ['aki', 'ben', 'sentry'],
    ]);
    expect(Object.keys(table.view(ann).scenes)).toEqual(['vault']);
    table.do({ type: 'undo' });
    expect(table.view(ann)).toEqual(before);
  });

  test('stairs lead there and back, from beside them only, and are offered', () => {
    const { table, ann, bo } = castle();
    expect(table.refused({ type: 'take-exit', actor: 'ben' }, bo).rule).toBe('S-12');
    expect(table.panel('aki', ann).offers.map(({ label }) => label)).toContain('Take the Stairs');
    table.do(takeStairs, ann);
    expect(table.get('aki')).toMatchObject({ scene: 'vault', at: [0, 0] });
    expect(table.text(ann)).toContain('Aki comes into Vault.\nInside the Vault.');
    table.do({ type: 'move', actor: 'aki', to: [1, 1] }, ann);
    table.do(takeStairs, ann);
    expect(table.get('aki')).toMatchObject({ scene: 'map', at: [0, 1] });
    table.do(takeStairs, ann);
    expect(table.text(ann).match(/Inside the Vault/g)).toHaveLength(1);
  });

  test('a player who follows another upstairs is read the description too, and nobody twice', () => {
    const { table, ann, bo } = castle();
    table.do(takeStairs, ann);
    expect(table.text(bo)).not.toContain('Inside the Vault');
    table.do({ type: 'place', target: 'ben', at: [0, 1] });
    table.do({ type: 'take-exit', actor: 'ben' }, bo);
    for (const seat of [ann, bo, 'gm']) expect(table.text(seat).match(/Inside the Vault/g)).toHaveLength(1);
  });

  test('whoever a trigger brings joins a fight only on their own floor', () => {
    const { table, ann } = castle();
    table.do(takeStairs, ann);
    for (const character of ['above', 'below'])
      table.do({ type: 'add-character', character, sheet: { side: 'foes', gmOnly: true } });
    table.do({ type: 'start-combat', order: ['aki'] });
    for (const [who, scene] of Object.entries({ above: 'vault', below: 'map' })) {
      const fields = { scene, when: { type: 'enters' }, then: [{ type: 'bring', who, at: [2, 1] }] };
      table.do({ type: 'put-trigger', trigger: who, fields });
    }
    expect(table.get('below').at).toEqual([2, 1]);
    expect(table.view().order.map(({ id }) => id)).toEqual(expect.arrayContaining(['aki', 'above']));
    expect(table.view().order).toHaveLength(2);
  });

  test('a patrol finds a body on a floor that nobody is watching, and waits while there is none', () => {
    const { table, scene, ann } = castle();
    const sheet = {
      name: 'Watch',
      side: 'foes',
      at: [0, 1],
      facing: 'east',
      patrol: [
        [0, 1],
        [3, 1],
      ],
    };
    table.setUp({ type: 'add-character', character: 'watch', scene, sheet });
    table.do({ type: 'pass-round' });
    expect(table.get('watch').at).toEqual([0, 1]);
    table.do({ type: 'follow', scene });
    table.do({ type: 'damage', target: 'lord', amount: 999 });
    table.do({ type: 'follow', scene: 'map' });
    table.do({ type: 'pass-round' });
    expect(table.text('gm')).toContain('saw the body of Lord Oda');
    expect(table.text(ann)).not.toMatch(/Watch|Lord Oda/);
  });

  test("a player's copy of the log holds what they saw while apart, and none of their secrets", () => {
    const { table, ann, bo } = castle();
    table.do(takeStairs, ann);
    table.do({ type: 'move', actor: 'aki', to: [1, 1] }, ann);
    table.do({ type: 'roll', actor: 'aki', expression: '7777', secret: true }, ann);
    table.do({ type: 'say', text: 'Psst', to: ['gm'] }, ann);
    expect(table.text(onlookerOf(ann))).toContain('Aki moves');
    expect(table.text(onlookerOf(ann))).not.toMatch(/7777|Psst/);
    expect(table.text(onlookerOf(bo))).not.toMatch(/Aki moves|Vault/);
  });

  test('what happens upstairs changes no byte of what those below are sent, and every patch is right', () => {
    const sentToBo = (upstairs: string, lord: string, to: number[]): string => {
      const { table, scene, ann, bo } = castle(upstairs, lord);
      const seats = [bo, ann, 'gm'].map((seat) => ({
        seat,
        feed: new SeatView(table.table, seat),
        view: table.view(seat),
      }));
      const sent: unknown[] = [table.view(bo), table.panel('ben', bo)];
      const steps: [Fields, string?][] = [
        [takeStairs, ann],
        [{ type: 'follow', scene }],
        [{ type: 'move', actor: 'lord', to: [2, 1] }],
        [{ type: 'move', actor: 'aki', to }, ann],
        [{ type: 'door', actor: 'aki', door: 'inner', state: 'open' }, ann],
        [{ type: 'damage', target: 'lord', amount: 1 }],
        [{ type: 'say', actor: 'lord', text: `This is my ${upstairs}.` }],
        [{ type: 'pass-round' }],
        [{ type: 'start-combat', order: ['lord', 'aki', 'ben'] }],
        [{ type: 'end-turn' }],
        [{ type: 'undo' }],
      ];
      for (const [command, seat] of steps) {
        table.do(command, seat);
        const impact = new CommitImpact(table.table, table.commits[table.commits.length - 1]);
        for (const one of seats) {
          const update = JSON.parse(JSON.stringify(one.feed.update(impact)));
          if (one.seat === bo) sent.push(update);
          one.view = applyPatch(one.view, update.patch ?? {});
          expect(one.view, `${one.seat} after ${command.type}`).toEqual(table.view(one.seat));
        }
      }
      expect(table.text(ann)).toContain(lord);
      return JSON.stringify([
        sent,
        table.log(bo),
        table.log(seatOfSide('party')),
        table.view(seatOfSide('party')),
        table.panel('aki', bo),
      ]);
    };
    const sent = sentToBo('Vault', 'Lord Oda', [3, 0]);
    expect(sent).toBe(sentToBo('Attic', 'Lady Ren', [3, 1]));
    expect(sent).toContain('Aki takes the Stairs.');
    expect(sent).not.toMatch(/opens|moves|lord/i);
  });

  test('a fight spans the stairs in one order, and nothing reaches across', () => {
    const { table, ann, bo } = castle();
    table.do({ type: 'start-combat', order: ['aki', 'lord', 'ben', 'sentry'] });
    table.do(takeStairs, ann);
    expect([ann, bo].map((seat) => table.view(seat).order.map(({ id }) => id))).toEqual([
      ['aki', 'lord', 'ben'],
      ['aki', 'ben', 'sentry'],
    ]);
    expect(table.refused({ type: 'search', actor: 'aki', target: 'ben' }, ann).message).toBe(
      'Ben is in another scene. (S-12)',
    );
    expect(table.refused({ type: 'search', actor: 'aki', target: 'sentry' }, ann).message).toBe(
      'There is no character "sentry".',
    );
    expect(table.refused({ type: 'search', actor: 'aki', target: 'sentry' }).rule).toBe('S-12');
    table.do({ type: 'end-turn' }, ann);
    table.do({ type: 'play-turn' });
    expect(table.get('lord').scene).toBe('vault');
    expect(table.view(bo).combat?.turn).toBe('ben');
  });

  test('a player with characters in two scenes switches between them, by choice or by acting', () => {
    const { table, ann, bo } = castle();
    table.do({ type: 'assign', target: 'ben', seat: ann });
    table.do({ type: 'place', target: 'ben', scene: 'vault', at: [0, 0] });
    const shown = (): unknown => table.view(ann).me.scene;
    expect(shown()).toBe('vault');
    table.do({ type: 'follow', character: 'aki' }, ann);
    expect(shown()).toBe('map');
    table.do({ type: 'move', actor: 'ben', to: [1, 0] }, ann);
    expect(shown()).toBe('vault');
    expect(table.refused({ type: 'follow', scene: 'vault' }, bo).code).toBe('forbidden');
    expect(table.refused({ type: 'follow', character: 'aki' }, bo).code).toBe('forbidden');
  });

  test("the party's scene goes with its last member, and entering a scene gathers everybody", () => {
    const { table, ann, bo } = castle();
    table.do(takeStairs, ann);
    table.do({ type: 'move', actor: 'ben', to: [1, 1] }, bo);
    table.do({ type: 'take-exit', actor: 'ben' }, bo);
    expect(table.view()).toMatchObject({ table: { scene: 'vault' }, me: { scene: 'vault' } });
    expect(table.get('sentry').scene).toBe('map');
    table.do(takeStairs, ann);
    table.do({ type: 'follow', scene: 'map' });
    table.do({ type: 'enter-scene', scene: 'vault' });
    expect([ann, bo, 'gm'].map((seat) => table.view(seat).me.scene)).toEqual(['vault', 'vault', 'vault']);
  });

  test("a map's picture is for those who are there, and whoever plays nobody stays with most of the party", () => {
    const { table, ann, bo } = castle();
    table.do({ type: 'edit-scene', scene: 'vault', map: { picture: { id: 'plan', x: 0, y: 0, width: 8, height: 2 } } });
    table.do({ type: 'assign', target: 'ben', seat: ann });
    table.do({ type: 'add-character', character: 'cho', sheet: {} }, bo);
    const onlooker = table.sit('Di');
    const pictures = () => [ann, bo, onlooker].map((seat) => mapSeenBy(table.table.records, seat)?.picture.id);
    table.do(takeStairs, ann);
    expect(pictures()).toEqual(['plan', undefined, undefined]);
    table.do({ type: 'place', target: 'ben', scene: 'vault' });
    expect(pictures()).toEqual(['plan', undefined, 'plan']);
  });

  test('a dragged body comes along', () => {
    const { table, ann } = castle();
    table.do({ type: 'place', target: 'sentry', at: [2, 1] });
    table.do({ type: 'damage', target: 'sentry', amount: 999 });
    table.do({ type: 'drag', actor: 'aki', target: 'sentry' }, ann);
    table.do(takeStairs, ann);
    expect([table.get('sentry').scene, table.get('aki').conditions]).toEqual(['vault', ['dragging']]);
  });

  test('a secret exit is not there for a player, and an exit goes with either of its scenes', () => {
    const { table, ann } = castle();
    table.do({ type: 'draw', scene: 'map', exits: [{ at: [0, 1], to: { scene: 'vault', at: [7, 0] }, gmOnly: true }] });
    expect([table.view(ann).exits, Object.keys(table.view().exits).length]).toEqual([{}, 1]);
    table.refused(takeStairs, ann);
    const astray = { type: 'draw', scene: 'map', exits: [{ at: [0, 0], to: { scene: 'vault', at: [8, 0] } }] };
    expect(table.refused(astray).message).toContain('off the map of Vault');
    table.do({ type: 'remove-scene', scene: 'vault' });
    expect(table.view().exits).toEqual({});
  });

  /** The party has gone upstairs, and left the sentry asleep for two rounds. */
  function leftAsleep() {
    const { table } = castle();
    table.do({ type: 'remove-character', target: 'ben' });
    table.do({ type: 'condition', target: 'sentry', add: 'asleep', rounds: 2 });
    table.do(takeStairs);
    return { table, sleeps: () => table.table.records.get('vitals', 'sentry').effects.length > 0 };
  }

  test('C-7: effects run out on a floor that the party has left', () => {
    const { table, sleeps } = leftAsleep();
    table.do({ type: 'pass-round' });
    expect(sleeps()).toBe(true);
    table.do({ type: 'pass-round' });
    expect(sleeps()).toBe(false);
  });

  test('C-8: the end of the scene clears them there too', () => {
    const { table, sleeps } = leftAsleep();
    table.do({ type: 'end-scene' });
    expect(sleeps()).toBe(false);
  });
});

describe.each(GAMES)('E-7, E-8: what is kept up downstairs in $name', (game) => {
  /** `a` has used the technique on the cell behind them, and fled up the stairs. */
  function fled(technique: Fields) {
    const table = duel(game, { map: CORRIDOR, techniques: { art: { ...technique, rounds: 2 } }, b: { at: [4, 0] } });
    table.do({ type: 'add-scene', scene: 'loft', name: 'Loft', map: CORRIDOR });
    table.do({ type: 'draw', scene: 'map', exits: [{ at: [0, 0], to: { scene: 'loft', at: [0, 0] } }] });
    table.do({ ...game.use('a', 'art'), aim: [2, 0] });
    table.do({ type: 'take-exit', actor: 'a' });
    return table;
  }
  const chase = { type: 'move', actor: 'b', to: [1, 0] };

  test('a barrier holds up the chase for its rounds', () => {
    const table = fled({ barrier: { length: 5, hp: 9 } });
    table.do({ type: 'pass-round' });
    expect(table.send(chase).ok).toBe(false);
    table.do({ type: 'pass-round' });
    expect(table.send(chase).ok).toBe(true);
  });

  test('a zone hurts whoever follows, and goes with its scene', () => {
    const table = fled({ zone: { size: game.ruleset.unit.perCell, damage: 4 } });
    table.do(chase);
    expect(table.table.records.get('vitals', 'b').hp).toBe(46);
    table.do({ type: 'remove-scene', scene: 'map' });
    expect(table.table.records.all('terrain').size).toBe(0);
  });
});
