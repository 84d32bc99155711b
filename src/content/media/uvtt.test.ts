import { expect, it } from 'vitest';
import { PNG, WEBP } from '../testing/pictures.ts';
import { MAX_UVTT_BYTES, readUvtt } from './uvtt.ts';

/** Points from text such as "0,0 4,0". */
const line = (text) =>
  text.split(' ').map((pair) => ({ x: Number(pair.split(',')[0]), y: Number(pair.split(',')[1]) }));
const resolution = { map_origin: { x: 0, y: 0 }, map_size: { x: 10, y: 8 }, pixels_per_grid: 64 };
const textOf = (fields) =>
  JSON.stringify({ format: 0.3, resolution, line_of_sight: [], portals: [], ...fields }, null, 1);
const readText = (text, options = {}) => readUvtt({ name: 'keep.uvtt', bytes: Buffer.from(text), ...options });
const read = (fields) => readText(textOf(fields));
const walls = (fields) => read(fields).map.walls.map(String);

it('reads a map in the encoding that is named', () => {
  const bytes = Buffer.from(textOf({ line_of_sight: [line('0,0 4,0')] }), 'utf16le');
  expect(readUvtt({ name: 'keep.uvtt', bytes, encoding: 'utf-16le' }).map.walls).toEqual([[0, 0, 4, 0]]);
});

it('turns walls and open outlines into segments, without those of no length', () => {
  expect(
    walls({ line_of_sight: [line('0,0 4,0 4,0 4,3'), line('1,1'), []], objects_line_of_sight: [line('6,6 7,6 7,7')] }),
  ).toEqual(['0,0,4,0', '4,0,4,3', '6,6,7,6', '7,6,7,7']);
});

it('subtracts the origin and keeps only what lies on the picture', () => {
  const { map } = read({
    resolution: { ...resolution, map_origin: { x: 2, y: 12 } },
    line_of_sight: [line('2.1,13 3,13'), line('0,12 4,16'), line('50,0 50,30'), line('0,10 2,12')],
    portals: [
      { bounds: line('5,13 5,14'), closed: true },
      { bounds: line('6,13 7,13'), closed: false },
      { bounds: line('54,17 54,16'), closed: true },
    ],
  });
  expect(map).toEqual({
    width: 10,
    height: 8,
    walls: [
      [0.1, 1, 1, 1],
      [0, 2, 2, 4],
    ],
    windows: [[4, 1, 5, 1]],
    doors: [{ from: [3, 1], to: [3, 2], open: false }],
  });
});

it('reads a portal that is not closed as an open door, if asked', () => {
  const { map } = readText(textOf({ portals: [{ bounds: line('4,1 5,1'), closed: false }] }), { openDoors: true });
  expect([map.windows, map.doors]).toEqual([undefined, [{ from: [4, 1], to: [5, 1], open: true }]]);
});

const wall = line('3,0 3,2');
const bounds = line('3,2 3,3');
const sound = { line_of_sight: [wall], portals: [{ bounds, closed: false }] };

it.each([
  ['a flag in a list', { portals: [{ bounds, closed: [false] }] }],
  ['a flag as text', { portals: [{ bounds, closed: 'False' }] }],
  ['a flag as a number', { portals: [{ bounds, closed: 0 }] }],
  ['a lone portal', { portals: sound.portals[0] }],
  [
    'numbers as text, and in lists',
    {
      line_of_sight: [
        [
          { x: '3', y: [0] },
          { x: [3], y: '2.0' },
        ],
      ],
    },
  ],
  [
    'points as pairs',
    {
      line_of_sight: [
        [
          [3, 0],
          [3, 2],
        ],
      ],
    },
  ],
  ['a lone wall', { line_of_sight: wall }],
  ['empty lists written otherwise', { objects_line_of_sight: {}, image: [], lights: 7 }],
])('reads %s', (_, fields) => {
  expect(read({ ...sound, ...fields })).toEqual(read(sound));
});

it('reads UTF-16, and is not put off by a name in a code page', () => {
  const text = textOf({ ...sound, name: 'Château' });
  for (const bytes of [Buffer.from(`\uFEFF${text}`, 'utf16le'), Buffer.from(text, 'latin1')]) {
    expect(readText(bytes)).toEqual(read(sound));
  }
});

it.each([
  ['line_of_sight[0][2]', 'the wall has a gap', { line_of_sight: [[...wall, { x: 1, y: 'a' }, { x: 5, y: 5 }]] }],
  ['objects_line_of_sight[0][0]', 'happened 2 times', { objects_line_of_sight: [[null, { x: 1e9, y: '' }]] }],
  ['portals[0].bounds', 'left out', { portals: [{ bounds: line('1,1') }] }],
  ['portals[0].closed', 'became a closed door', { portals: [{ bounds, closed: 'ajar' }] }],
  ['resolution.map_origin', 'taken as 0, 0', { resolution: { ...resolution, map_origin: 'top' } }],
  ['image', 'left out', { image: 7 }],
])('keeps the walls when %s is odd, and says so', (field, words, fields) => {
  const { map, warnings } = read({ ...sound, ...fields });
  expect(map.walls).toEqual([[3, 0, 3, 2]]);
  expect(warnings).toEqual([{ file: 'keep.uvtt', field, message: expect.stringContaining(words) }]);
});

it('keeps the walls when a number is written as NaN', () => {
  const { map, warnings } = readText(textOf({ line_of_sight: [line('3,0 3,2 77,1')] }).replace('77', 'NaN'));
  expect([map.walls, warnings.length]).toEqual([[[3, 0, 3, 2]], 1]);
});

it('says when no wall lies on the map', () => {
  expect(read({ line_of_sight: [line('64,64 128,64')] }).warnings[0]?.message).toContain('off the map');
});

it('needs only a size, and rounds it up to whole cells', () => {
  expect(
    readText('\uFEFF{ "format": "0.2",\r\n"resolution": { "map_size": { "x": 4.5, "y": 3 } }, "image": "" }'),
  ).toEqual({
    map: { width: 5, height: 3, walls: [], doors: [] },
    warnings: [],
  });
});

it('hands back the picture', () => {
  expect(read({ image: WEBP.toString('base64') }).picture).toEqual(WEBP);
});

it.each([
  ['a picture', PNG, 'keep.uvtt: This is not a Universal VTT map'],
  ['other JSON', '{"name":"Ren"}', 'keep.uvtt, resolution: This is not a Universal VTT map'],
  ['a cut-off file', textOf({}).slice(0, 40), 'keep.uvtt, line 4: The map is cut off'],
  ['a map with no size', textOf({ resolution: { map_size: { x: 3 } } }), "resolution.map_size: The map's size"],
  ['a vast map', textOf({ resolution: { map_size: { x: 1e9, y: 1 } } }), 'resolution.map_size: A map is at most 10000'],
])('refuses %s', (_, text, message) => {
  expect(() => readText(text)).toThrow(message);
});

it('holds to its limits', () => {
  const zigzag = (segments) => [Array.from({ length: segments + 1 }, (_, index) => ({ x: index % 2, y: 1 }))];
  expect(walls({ line_of_sight: zigzag(50_000) })).toHaveLength(50_000);
  expect(() => read({ line_of_sight: zigzag(50_001) })).toThrow('50001 walls; the limit is 50000');
  expect(() => read({ lights: new Array(1_000_000).fill({}) })).toThrow('more than 2 million values');
  expect(() => readUvtt({ name: 'vast', bytes: new Uint8Array(MAX_UVTT_BYTES + 1) })).toThrow('100 MB');
});

it('brings lights to their cells, and takes the ambient colour for day, dusk or night', () => {
  const light = (x, y, range, intensity = 1) => ({ position: { x, y }, range, intensity });
  const resolution = { map_origin: { x: 2, y: 1 }, map_size: { x: 8, y: 8 } };
  const lights = [
    light(6.1, 7.2, 9.900001),
    light(6.9, 7.9, 2),
    light(1, 1, 3),
    light(3, 3, 3, 0),
    light(2, 1, 900),
    {},
  ];
  const { map, warnings } = read({ resolution, lights });
  expect(map.lights).toEqual([
    { at: [4, 6], radius: 9.9 },
    { at: [0, 0], radius: 50 },
  ]);
  expect(warnings.map(({ field }) => field)).toEqual(['lights[5]']);
  const ambient = (ambient_light) => read({ resolution, environment: { ambient_light } }).light;
  expect(['ffffffff', 'ff8890a0', 'ff1c2040', '#000000'].map(ambient)).toEqual([undefined, 'dusk', 'night', 'night']);
});
