import { expect, test } from 'vitest';
import { finish } from '../../engine/base/work.ts';
import { duel, GAMES } from '../../rulesets/testing/games.ts';
import { playAlone } from '../../rulesets/testing/no-gm.ts';
import { interpret } from './interpret.ts';

test.each(GAMES)('with no GM, a player types a disguise, waits and moves on in $name', (game) => {
  const techniques = { mask: { disguise: true } };
  const table = duel(game, { map: { width: 9, height: 1 }, techniques, b: { side: 'town' } });
  const ann = table.player('Ann', 'a');
  const meaningOf = (text: string) => finish(interpret(table.table, table.view(ann), text));
  const typed = (text: string) => {
    const { command } = meaningOf(text);
    table.do(command, ann);
    return command;
  };
  expect(meaningOf('/wait').kind).toBe('error');
  table.setUp({ type: 'begin-solo', opener: ann });
  expect(typed('/use mask as Old Pedlar').alias).toBe('Old Pedlar');
  expect(typed('/wait')).toEqual({ type: 'wait', actor: 'a' });
  typed('/onward');
  expect(table.view(ann).story.ending?.outcome).toBe('won');
});

test.each(GAMES)('with no GM, a player types giving up and trying again in $name', (game) => {
  const table = duel(game);
  const ann = playAlone(table, ['a']);
  const meaningOf = (text: string) => finish(interpret(table.table, table.view(ann), text));
  table.do(game.attack('a', 'b'), ann);
  expect(table.view().combat).toBeDefined();
  expect(meaningOf('/try again').kind).toBe('error');
  expect(meaningOf('/give').kind).not.toBe('command');
  table.do(meaningOf('/give up').command, ann);
  expect(table.view(ann).story.ending?.outcome).toBe('lost');
  expect(meaningOf('/give-up').kind).toBe('error');
  table.do(meaningOf('/try again').command, ann);
  expect(table.view(ann).story.ending).toBeUndefined();
});
