// It puts records back as an undo does, so no rule, guard or trigger must answer it.
import { z } from 'zod';
import { requireSolo } from '../autoplay/commands.ts';
import { returnToCheckpoint } from '../autoplay/scenes.ts';
import { invalid } from '../base/refusal.ts';
import { playerViewers } from '../perception/viewer.ts';
import { Situation } from '../ruleset/situation.ts';
import { GM } from '../state/kinds.ts';
import { Records } from '../state/records.ts';
import { partyScene } from '../state/whereabouts.ts';
import { storyOf } from '../story/cues.ts';
import { procedure } from './request.ts';

export const retry = procedure({
  type: 'retry',
  summary: 'With no GM, after a loss: puts the scene back as it began.',
  by: 'anyone',
  schema: z.strictObject({}),
  run({ table }) {
    requireSolo(table);
    if (storyOf(table).ending?.outcome !== 'lost') invalid('Only a scene that was lost can be tried again.');
    const draft = new Records(table.records);
    returnToCheckpoint(new Situation(table.ruleset, draft, table.sceneId));
    const { name = 'The scene', description } = draft.get('scene', partyScene(draft) ?? '') ?? {};
    const lines = [
      { text: `${name}, once more`, kind: 'title' as const },
      ...(description ? [{ text: description }] : []),
    ];
    const to = [GM, ...playerViewers(draft).map(({ seat }) => `seat:${seat}`)];
    return { draft, told: [{ to, kind: 'action', lines }], outcome: {}, undo: 'gm' };
  },
});
