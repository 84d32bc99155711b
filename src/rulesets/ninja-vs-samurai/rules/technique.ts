import { performTechnique, techniqueAction } from '../../../engine/kit.ts';
import { techniques } from './arsenal.ts';
import { hitWith } from './strike.ts';

export const useTechnique = techniqueAction(techniques, {
  summary: 'Uses a technique or mystic ability for its Ki and 1 Stamina, on named `targets`, at `aim`, or on its user.',
  run: (play, use, aim) => ({
    success: true,
    ...performTechnique(play, use, aim, (targets, meaning) => hitWith(play, use, targets, meaning)),
  }),
});
