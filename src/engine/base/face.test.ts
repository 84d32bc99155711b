import { expect, test } from 'vitest';
import { FACE_PARTS, readFace } from './face.ts';
import { FACE_ROLES, faceFor, strangeWordIn } from './face-roles.ts';

test('no word means two things', () => {
  const words = [...Object.values(FACE_PARTS).flat(), ...FACE_ROLES];
  expect(new Set(words).size).toBe(words.length);
});

test('what is written stands, and a role fills in the rest', () => {
  const face = readFace(faceFor('Heiji', 'Old guard, moustache'));
  expect(face).toMatchObject({ age: 'old', hat: 'war-hat', clothes: 'armour', beard: 'moustache' });
  expect(face.hairColour).toMatch(/grey|white/);
});

test.each([...FACE_ROLES, ...FACE_PARTS.kind])(
  'a whole face of a %s can be stored, and owes nothing to a name',
  (role) => {
    const whole = faceFor('Aki', role);
    expect(strangeWordIn(whole)).toBeUndefined();
    expect(faceFor('Somebody else', whole)).toBe(whole);
  },
);

test('with no words, the name suggests a face, and numbered extras differ', () => {
  expect(readFace(faceFor('Boar hound')).kind).toBe('dog');
  expect(readFace(faceFor('Gate sentry')).hat).toBe('war-hat');
  expect(new Set(Array.from({ length: 20 }, (_, number) => faceFor(`Guard ${number}`))).size).toBe(20);
});
