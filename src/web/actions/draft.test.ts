import { expect, test } from 'vitest';
import type { Input, Offer } from '../../engine/ruleset/description.ts';
import { aimingOf, commandOf, draftOf, isComplete, targetsIn, withOffer, withValue } from './draft.ts';

const offer = (...inputs: Input[]): Offer => ({
  id: 'try',
  label: 'Try',
  group: 'All',
  icon: 'dice',
  verb: 'try',
  command: { type: 'try', actor: 'aki' },
  inputs,
});
const area: Input = { kind: 'area', field: 'aim', label: 'Area', area: { shape: 'cone', size: 3 } };

test('a command holds what is filled in, under dotted fields too', () => {
  const draft = draftOf(
    offer(
      { kind: 'character', field: 'against.actor', label: 'Against', among: 'foes' },
      { kind: 'number', field: 'count', label: 'Count', min: 1, max: 5 },
      { kind: 'number', field: 'bonus', label: 'Bonus', min: -5, max: 5, optional: true },
    ),
    false,
  );
  expect(isComplete(draft)).toBe(false);
  expect(commandOf(withValue(draft, 'against.actor', 'guard'))).toEqual({
    type: 'try',
    actor: 'aki',
    against: { actor: 'guard' },
    count: 1,
  });
});

test('an area is aimed on a map', () => {
  const draft = draftOf(offer(area), true);
  expect(aimingOf(draft)).toBe(area);
  expect(commandOf(withValue(draft, 'aim', [2, 3]))).toEqual({ type: 'try', actor: 'aki', aim: [2, 3] });
});

test('with no map its targets are ticked, and an earlier aim is dropped', () => {
  const aimed = withValue(draftOf(offer(area), true), 'aim', [2, 3]);
  const ticked = withValue({ ...aimed, mapped: false }, 'targets', ['guard']);
  expect(commandOf(ticked)).toEqual({ type: 'try', actor: 'aki', targets: ['guard'] });
  expect(targetsIn(ticked)).toEqual(['guard']);
});

test('under a newer offer, what the user changed stays and the rest starts afresh', () => {
  const options = ['purse', 'credit'].map((value) => ({ value, label: value }));
  const buying = (initial: string) =>
    offer(
      { kind: 'number', field: 'count', label: 'Count', min: 1, max: 5 },
      { kind: 'choice', field: 'with', label: 'Pay with', options, initial },
    );
  const draft = withValue(draftOf(buying('credit'), false), 'count', 3);
  expect(commandOf(withOffer(draft, buying('purse')))).toMatchObject({ count: 3, with: 'purse' });
});
