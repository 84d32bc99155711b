import { expect, test } from 'vitest';
import { boardOf, waterOf } from '../map/layout.ts';
import { Situation } from '../ruleset/situation.ts';
import { PARTY } from '../state/kinds.ts';
import { brawl } from '../testing/brawl.ts';
import { Scripted } from '../testing/scripted.ts';
import { sees } from './sees.ts';
import { encodedSight, exploredBy, sightOf } from './sight.ts';
import { sideViewer } from './viewer.ts';

const SCENES = ['map', 'cellar'];

/** The party is in `map`, where a wall hides the sentry. Ume has been put in the cellar, with a rat. */
function splitParty(): Scripted {
  const table = new Scripted(brawl, {
    fog: true,
    map: { width: 10, height: 4, walls: [[5, 0, 5, 4]] },
    characters: {
      aki: { at: [0, 0] },
      ume: {},
      porter: {},
      sentry: { side: 'foes', at: [8, 2] },
      rat: { side: 'foes' },
    },
  });
  table.do({ type: 'add-scene', scene: 'cellar', name: 'Cellar', fog: true, map: { width: 12, height: 3 } });
  table.do({ type: 'place', target: 'ume', scene: 'cellar', at: [1, 1] });
  table.do({ type: 'place', target: 'rat', scene: 'cellar', at: [8, 2] });
  table.table.records.put('feature', 'drain', { scene: 'cellar', kind: 'water', rect: [3, 0, 1, 1] });
  return table;
}

test('two scenes of one table each have their own board and fog', () => {
  const { records } = splitParty().table;
  expect(SCENES.map((scene) => boardOf(records, scene).width)).toEqual([10, 12]);
  expect(SCENES.map((scene) => waterOf(records, scene))).toEqual([[], [[3, 0, 1, 1]]]);
  for (const cellsOf of [sightOf, exploredBy])
    expect(SCENES.map((scene) => cellsOf(records, scene, PARTY)?.has(8, 2))).toEqual([false, true]);
  const [above, below] = SCENES.map((scene) => encodedSight(records, sideViewer(PARTY, scene)));
  expect(above).not.toEqual(below);
});

test('each has its own characters, and one with no scene is with the party', () => {
  const { records } = splitParty().table;
  const cast = SCENES.map((scene) => new Situation(brawl, records, scene).present().map(({ id }) => id));
  expect(cast).toEqual([
    ['aki', 'porter', 'sentry'],
    ['ume', 'rat'],
  ]);
  const seen = SCENES.map((scene) => cast.flat().filter((id) => sees(records, sideViewer(PARTY, scene), id)));
  expect(seen).toEqual([
    ['aki', 'porter'],
    ['ume', 'rat'],
  ]);
});

test('a view names the scene that its seat is shown', () => {
  const table = splitParty();
  const seat = table.player('Mio', 'aki');
  expect(table.view(seat).me.scene).toBe('map');
  table.do({ type: 'enter-scene', scene: 'cellar' });
  expect(table.view(seat)).toMatchObject({ me: { scene: 'cellar' }, table: { scene: 'cellar' } });
  table.do({ type: 'undo' });
  expect(table.view(seat).me.scene).toBe('map');
});
