import { expect, it } from 'vitest';
import { missionNamed } from '../../../content/mission/shipped.ts';
import { soloTable } from '../../../simulate/party/play-mission.ts';
import { rulesetFor } from '../../index.ts';

it('a hero who tries the first scene again does not come back as a follower', () => {
  const game = rulesetFor('naruto-wars');
  const { table, seat } = soloTable(game, missionNamed(game, 'borrowed-names'), () => 1);
  for (const command of [{ type: 'pick', target: 'sayo' }, { type: 'give-up' }, { type: 'retry' }])
    expect(table.send(command, seat).ok).toBe(true);
  const { sayo, daigo } = table.view(seat).characters;
  expect([sayo?.conditions, daigo?.conditions]).toEqual([[], ['following']]);
});
