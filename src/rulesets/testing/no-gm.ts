import { expect } from 'vitest';
import type { Fields } from '../../engine/base/json.ts';
import type { Scripted } from '../../engine/testing/scripted.ts';

/** With a trigger at the table, foes do not attack on sight. */
const HOME = { when: { type: 'chooses', label: 'Go home' }, then: [{ type: 'win' }] };

export function trigger(id: string, fields: Fields): Fields {
  return { type: 'put-trigger', trigger: id, fields: { then: [], ...fields } };
}

/** Leaves a table with no GM, after `setup`. Ann plays the first of `party`, and the rest are allies. Gives her seat. */
export function playAlone(table: Scripted, party: string[], setup: Fields[] = []): string {
  const ann = table.sit('Ann');
  const steps = [
    ...party.map((target) => ({ type: 'assign', target, open: true })),
    trigger('home', HOME),
    ...setup,
    { type: 'begin-solo', opener: ann },
  ];
  for (const step of steps) expect(table.setUp(step)).toMatchObject({ ok: true });
  table.do({ type: 'pick', target: party[0] }, ann);
  return ann;
}

/** A button that the scene offers, whose id and label are the same. */
export function deed(label: string, ...then: Fields[]): Fields {
  return trigger(label, { when: { type: 'chooses', label }, then });
}
