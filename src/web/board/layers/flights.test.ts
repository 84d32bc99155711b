import { expect, test } from 'vitest';
import { Flights } from './flights.ts';

const line = (show) => ({ text: '', show });

test('a chain of pushes is played body by body, and the blow comes after', () => {
  const flights = new Flights();
  const blows = flights.add(
    [
      line({
        character: 'first',
        path: [
          [0, 0],
          [1, 0],
        ],
      }),
      line({
        character: 'second',
        path: [
          [2, 0],
          [3, 0],
        ],
      }),
      line({ character: 'second', hp: -3 }),
    ],
    0,
  );
  const places = (now) => ['first', 'second'].map((id) => flights.placeOf(id, now));
  expect(places(90)).toEqual([
    [0.5, 0],
    [2, 0],
  ]);
  expect(places(270)).toEqual([undefined, [2.5, 0]]);
  expect(blows).toEqual([{ character: 'second', hp: -3, at: 360 }]);
  expect([flights.advance(359), flights.advance(360)]).toEqual([true, false]);
});

test('guards on their rounds walk at once', () => {
  const flights = new Flights();
  const path = [0, 1].map((x) => [x, 0]);
  flights.add([line({ character: 'east', path }), line({ character: 'west', path })], 0, ['east', 'west']);
  expect(flights.placeOf('west', 90)).toEqual([0.5, 0]);
  expect(flights.placeOf('east', 90)).toEqual([0.5, 0]);
});
