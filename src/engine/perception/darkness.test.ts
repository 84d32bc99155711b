import { describe, expect, it } from 'vitest';
import { applyPatch } from '../base/json.ts';
import { writtenScene } from '../map/written-scene.ts';
import { brawl } from '../testing/brawl.ts';
import { trials } from '../testing/chance.ts';
import { previewOf } from '../testing/previews.ts';
import { Scripted } from '../testing/scripted.ts';
import { CommitImpact } from '../view/commit-impact.ts';
import { SeatView } from '../view/seat-view.ts';

const lantern = (x, y, width = 1) => ({ kind: 'solid', look: 'lantern', rect: [x, y, width, 1] });

function night({ map, fog, aki, guard, others } = {}) {
  const characters = { aki: { at: [0, 0], ...aki }, guard: { side: 'foes', at: [12, 0], ...guard }, ...others };
  const table = new Scripted(brawl, { light: 'night', fog, map: { width: 20, height: 6, ...map }, characters });
  const seat = table.player('Ann', 'aki');
  return { table, seat, cast: () => Object.keys(table.view(seat).characters) };
}

describe.each([false, true])('with fog %s', (fog) => {
  it('sends somebody in the dark only from three cells, and somebody in dim light from afar', () => {
    const { table, cast } = night({ fog, guard: { at: [4, 0] } });
    expect(cast()).toEqual(['aki']);
    table.do({ type: 'place', target: 'guard', at: [3, 3] });
    expect(cast()).toEqual(['aki', 'guard']);
    table.do({ type: 'place', target: 'guard', at: [12, 0] });
    table.do({ type: 'draw', scene: 'map', lights: [{ at: [15, 0], radius: 1 }] });
    expect(cast()).toEqual(['aki', 'guard']);
    table.do({ type: 'edit-light', light: 'map/15,0', at: [16, 0] });
    expect(cast()).toEqual(['aki']);
  });

  it('tells a player nothing of what is done in the dark', () => {
    const told = (to, facing) => {
      const { table, seat } = night({ fog, guard: { facing } });
      table.do({ type: 'move', actor: 'guard', to });
      table.do({ type: 'damage', target: 'guard', amount: to[1] });
      const swing = { type: 'swing', actor: 'aki', target: 'guard' };
      const asked = [table.refused(swing, seat), previewOf(table.table, seat, swing), table.panel('aki', seat)];
      return JSON.stringify([table.view(seat), table.text(seat), asked]);
    };
    expect(told([5, 1], 'west')).toBe(told([18, 4], 'north'));
  });

  it('shows only the lit part of a walk', () => {
    const { table, seat } = night({ fog, map: { lights: [{ at: [7, 0], radius: 0 }] } });
    table.do({ type: 'move', actor: 'guard', to: [7, 0] });
    expect(
      table
        .log(seat)
        .at(-1)
        .lines[0].show.path.map(([x]) => x),
    ).toEqual([9, 8, 7]);
  });

  it('keeps a view up to date as people and lights move, go out and are undone', () => {
    const map = {
      walls: [
        [6, 0, 6, 2],
        [6, 3, 6, 6],
      ],
      doors: [{ id: 'gate', from: [6, 2], to: [6, 3] }],
      features: [lantern(9, 4)],
    };
    trials(3, (chance) => {
      const { table, seat } = night({
        fog,
        map,
        aki: { light: 1 },
        guard: { light: 2 },
        others: { cook: { side: 'foes', at: [8, 2] } },
      });
      const live = new SeatView(table.table, seat);
      let view = table.view(seat);
      const apply = table.table.apply.bind(table.table);
      table.table.apply = (commit) => {
        apply(commit);
        view = applyPatch(view, live.update(new CommitImpact(table.table, commit)).patch ?? {});
      };
      for (let step = 0; step < 60; step++) {
        const target = chance.pick(['aki', 'guard', 'cook']);
        const at = [chance.between(0, 12), chance.between(0, 5)];
        const light = chance.pick(Object.keys(table.view().lights));
        table.send(
          chance.pick([
            { type: 'place', target, at },
            { type: 'move', actor: target, to: at },
            { type: 'set', target, sheet: { lightOut: chance.oneIn(2), facing: chance.pick([null, 'east', 'south']) } },
            { type: 'condition', target, [chance.pick(['add', 'remove'])]: 'hidden' },
            { type: 'edit-light', light, ...chance.pick([{ at }, { out: true }, { out: false }, { radius: 1 }]) },
            { type: 'door', door: 'gate', state: chance.pick(['open', 'closed']) },
            { type: 'undo' },
          ]),
        );
        expect(view).toEqual(table.view(seat));
      }
    });
  });
});

describe('a light that is out of sight', () => {
  // A wall hides the bearer, whose light falls past its end on the cook.
  const setting = {
    fog: true,
    map: { walls: [[0, 1, 9, 1]] },
    guard: { at: [9, 3], light: 4, name: 'Gon' },
    others: { cook: { side: 'foes', at: [10, 0] } },
  };

  it('shows by the cells in sight that it lights, and by whoever stands there', () => {
    const { table, seat, cast } = night(setting);
    expect(cast()).toEqual(['aki', 'cook']);
    const { glow, lights } = table.view(seat);
    expect(lights).toEqual({});
    expect([...glow.bright, ...glow.dim].every(([, y]) => y === 0)).toBe(true);
    expect(JSON.stringify(table.view(seat))).not.toContain('Gon');
  });

  it('is refused in the words of no light at all', () => {
    const { table, seat } = night({ ...setting, map: { ...setting.map, lights: [{ at: [1, 2], radius: 2 }] } });
    const at = (cell) => table.refused({ type: 'put-out', actor: 'aki', at: cell }, seat);
    expect(at([1, 2])).toEqual(at([2, 2]));
    expect(at([9, 3])).toEqual(at([2, 2]));
  });
});

describe('lights', () => {
  it('are put out from beside or by a throw, and lit again only from beside', () => {
    const { table, seat, cast } = night({ map: { features: [lantern(6, 0), lantern(7, 5)] }, guard: { at: [8, 0] } });
    const send = (type, at) => table.send({ type, actor: 'aki', at }, seat);
    expect(cast()).toContain('guard');
    expect(send('put-out', [7, 5]).error.rule).toBe('S-1');
    expect(send('put-out', [6, 0]).ok).toBe(true);
    expect(table.text(seat)).toContain('aki puts out a lantern with a throw');
    expect(cast()).not.toContain('guard');
    expect(send('relight', [6, 0]).error.message).toContain('must be beside');
    table.do({ type: 'place', target: 'aki', at: [5, 1] });
    const offer = table.panel('aki', seat).offers.find(({ label }) => label === 'Light the lantern');
    table.do(offer.command, seat);
    expect(table.view(seat).lights['map/6,0']).toEqual({ scene: 'map', at: [6, 0], radius: 3, lantern: true });
  });

  it('that are carried go out too', () => {
    const { table, seat, cast } = night({ aki: { light: 1 }, guard: { at: [6, 0], light: 2 } });
    table.do({ type: 'put-out', actor: 'aki', target: 'guard' }, seat);
    table.do({ type: 'put-out', actor: 'aki' }, seat);
    expect([table.get('aki').lightOut, table.get('guard').lightOut, cast()]).toEqual([true, true, ['aki']]);
  });

  it('move and go with their drawn lanterns, and are written down as they stand', () => {
    const { table } = night({ map: { features: [lantern(3, 3, 3)], lights: [{ at: [9, 1], radius: 2.5 }] } });
    table.do({ type: 'edit-light', light: 'map/3,3', at: [1, 5], out: true });
    table.do({ type: 'erase', lights: ['map/4,3'] });
    const cells = Object.values(table.view().features).map(({ rect }) => `${rect}`);
    expect(cells.sort()).toEqual(['1,5,1,1', '5,3,1,1']);
    expect(Object.keys(table.view().lights)).toEqual(['map/1,5', 'map/5,3', 'map/9,1']);
    const copy = new Scripted(brawl);
    copy.do({ type: 'add-scene', scene: 'map', ...writtenScene(table.table.records, 'map') });
    expect([copy.view().lights, copy.view().scenes.map.light]).toEqual([table.view().lights, 'night']);
    table.do({ type: 'erase', features: Object.keys(table.view().features) });
    expect(Object.keys(table.view().lights)).toEqual(['map/9,1']);
  });
});
