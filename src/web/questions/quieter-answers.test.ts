import { expect, test } from 'vitest';
import { quieterAnswers } from './quieter-answers.ts';

const never = { value: false, label: 'Never' };
const low = { value: 'low', label: 'ask only for low dice' };
const always = { value: true, label: 'Always' };
const values = (...args: Parameters<typeof quieterAnswers>) => quieterAnswers(...args).map(({ value }) => value);

test('a question that can only be silenced is silenced in one tap, but a defence is not', () => {
  expect(values({ label: 'Luck', standing: [never] }, undefined)).toEqual([false]);
  expect(values({ label: 'Dodge', standing: [always, never] }, undefined)).toEqual([]);
  expect(values({ label: 'Climb', standing: [always] }, undefined)).toEqual([]);
});

test('the usual answer is offered until there is a standing one, and "never" also after that', () => {
  const decision = { label: 'Luck', standing: [never, low], usual: low };
  expect(values(decision, undefined)).toEqual(['low', false]);
  expect(values(decision, 'low')).toEqual([false]);
});
