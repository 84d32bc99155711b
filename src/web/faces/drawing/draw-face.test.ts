import { expect, test } from 'vitest';
import { FACE_PARTS, PARTS } from '../../../engine/base/face.ts';
import { drawFace } from './draw-face.ts';

test.each(PARTS)('every choice of %s has a drawing of its own', (part) => {
  const drawings = FACE_PARTS[part].map((word) => drawFace(`square ${word}`));
  expect(new Set(drawings).size).toBe(drawings.length);
  expect(drawings.join()).not.toMatch(/NaN|undefined|Infinity/);
});

test('nothing that was typed reaches the drawing', () => {
  expect(drawFace('"><script>')).toBe(drawFace(''));
});
