import { expect, test } from 'vitest';
import { Scripted } from '../../../engine/testing/scripted.ts';
import { eighteenRules } from '../../eighteen-rules/index.ts';
import { toolsAndSkills } from '../../tools-and-skills/index.ts';

test('a player who takes a character over in mid-question is not told what only the GM may know', () => {
  const characters = { aki: {}, lord: { side: 'foes', gmOnly: true } };
  const table = new Scripted(toolsAndSkills, { characters, live: true });
  const seat = table.player('Mio');
  const { pending } = table.do({ type: 'strike', actor: 'lord', target: 'aki' });
  expect(pending.question.prompt).toContain('lord');
  table.do({ type: 'assign', target: 'aki', seat });
  expect(table.view(seat).pending[pending.id].mine).toBe(true);
  expect(JSON.stringify(table.view(seat))).not.toContain('lord');
});

test('a player is not polled about the roll of an ally in another scene, or of one whom they cannot see', () => {
  const table = new Scripted(eighteenRules, { characters: { aki: { inspiration: 1 } }, live: true });
  const seat = table.player('Mio', 'aki');
  table.do({ type: 'add-scene', scene: 'later', name: 'Later' });
  table.do({ type: 'add-character', character: 'scout', scene: 'later' });
  expect(table.do({ type: 'check', actor: 'scout', ability: 'dex' })).toHaveProperty('total');
  table.do({ type: 'add-character', character: 'envoy' });
  const { pending } = table.do({ type: 'check', actor: 'envoy', ability: 'dex' });
  table.do({ type: 'set', target: 'envoy', sheet: { gmOnly: true } });
  expect(table.view(seat).pending[pending.id]?.question).toBeUndefined();
  expect(table.do({ type: 'answer', pending: pending.id })).toHaveProperty('total');
});
