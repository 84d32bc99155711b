import { expect, test } from 'vitest';
import type { Rect } from '../../../board/index.ts';
import { isWater } from '../../map/layout.ts';
import { brawl } from '../../testing/brawl.ts';
import { Scripted } from '../../testing/scripted.ts';

function drawnOn(map: object) {
  const table = new Scripted(brawl, { map: { width: 7, height: 4, ...map } });
  const draw = (fields: object) => table.do({ type: 'draw', scene: 'map', ...fields });
  const row = (y: number): string =>
    Array.from({ length: 7 }, (_, x) => (isWater(table.table.records, table.view().me.scene, [x, y]) ? '~' : '.')).join(
      '',
    );
  return {
    table,
    draw,
    floor: (rect: Rect) => draw({ features: [{ kind: 'floor', rect, look: 'wood' }] }),
    water: () => [0, 1, 2, 3].map(row).join(' '),
  };
}

const RIVER = { kind: 'water', rect: [2, 0, 2, 4] };

test('a bridge is dry, and erasing it leaves the river whole', () => {
  const { table, floor, water } = drawnOn({ features: [RIVER] });
  floor([1, 1, 4, 1]);
  expect(water()).toBe('..~~... ....... ..~~... ..~~...');
  const bridge = Object.entries(table.view().features).find(([, { kind }]) => kind === 'floor');
  table.do({ type: 'erase', features: [bridge?.[0]] });
  expect(water()).toBe('..~~... ..~~... ..~~... ..~~...');
});

test('so is a road that is larger than the river, and it sinks no earlier bridge', () => {
  const { floor, water } = drawnOn({ features: [RIVER] });
  floor([1, 0, 4, 1]);
  floor([0, 2, 7, 2]);
  expect(water()).toBe('....... ..~~... ....... .......');
});

test('a floor drawn all round a pond leaves it', () => {
  const { floor, water } = drawnOn({ features: [{ kind: 'water', rect: [2, 1, 2, 1] }] });
  floor([0, 0, 7, 4]);
  expect(water()).toBe('....... ..~~... ....... .......');
});

test('a room over a picture is only walls, unless it is given a floor', () => {
  const { table, draw } = drawnOn({ picture: { id: 'house', x: 0, y: 0, width: 7, height: 4 } });
  draw({ rooms: [{ rect: [0, 0, 2, 2] }] });
  expect([Object.keys(table.view().walls).length, table.view().features]).toEqual([4, {}]);
  draw({ rooms: [{ rect: [3, 0, 2, 2], look: 'stone' }] });
  expect(Object.values(table.view().features)).toMatchObject([{ kind: 'floor', look: 'stone' }]);
});
