import { expect, test } from 'vitest';
import { Timeline } from './timeline.ts';

const line = (show) => ({ text: '', show });

test('a chain of pushes is played body by body, and the blow comes after', () => {
  const timeline = new Timeline();
  const blows = timeline.add(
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
  const places = (now) => ['first', 'second'].map((id) => timeline.poseOf(id, now, undefined)?.at);
  expect(places(90)).toEqual([
    [0.5, 0],
    [2, 0],
  ]);
  expect(places(270)).toEqual([undefined, [2.5, 0]]);
  expect(blows).toEqual([{ character: 'second', hp: -3, at: 360 }]);
  expect([timeline.advance(699), timeline.advance(700)]).toEqual([true, false]);
});

test('guards on their rounds walk at once', () => {
  const timeline = new Timeline();
  const path = [0, 1].map((x) => [x, 0]);
  timeline.add([line({ character: 'east', path }), line({ character: 'west', path })], 0, ['east', 'west']);
  expect(timeline.poseOf('west', 90, undefined)?.at).toEqual([0.5, 0]);
  expect(timeline.poseOf('east', 90, undefined)?.at).toEqual([0.5, 0]);
});

test('a wound waits for the kunai that makes it', () => {
  const timeline = new Timeline();
  const visual = { kind: 'attack', icon: 'kunai', who: 'aki', from: [0, 0, 1], to: [[5, 0, 1]] };
  const [thrown, wound] = timeline.add([{ text: '', visuals: [visual] }, line({ character: 'gon', hp: -3 })], 0);
  expect([thrown.at, wound.at]).toEqual([0, 330]);
  expect([329, 331].map((now) => timeline.awaitsBlow('gon', now))).toEqual([true, false]);
});

test('a walker is not drawn on a stretch that was out of sight, nor a summons before its smoke', () => {
  const timeline = new Timeline();
  const puff = { kind: 'puff', who: 'ox', to: [[3, 3, 1]] };
  timeline.add([{ ...line({ character: 'gon', path: [0, 1, 7, 8].map((x) => [x, 0]) }), visuals: [puff] }], 0);
  expect([0, 180, 400].map((now) => timeline.poseOf('gon', now, [8, 0])?.at)).toEqual([[0, 0], undefined, [8, 0]]);
  expect([400, 600].map((now) => timeline.poseOf('ox', now, [3, 3])?.at)).toEqual([undefined, [3, 3]]);
});

test.each([
  [false, 5_500],
  [true, 2_500],
])('the board never falls far behind (quick turns: %s)', (isQuick, caughtUp) => {
  const timeline = new Timeline();
  const aura = { text: '', visuals: [{ kind: 'aura', from: [0, 0, 1] }] };
  for (let entry = 0; entry < 500; entry++) timeline.add([aura], 0, [], isQuick);
  expect(timeline.advance(caughtUp)).toBe(false);
});
