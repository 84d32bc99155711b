import { useState } from 'react';
import type { Reason } from '../../engine/base/refusal.ts';
import type { Approach } from '../../engine/preview/approach.ts';
import type { Sketch } from '../../engine/ruleset/description.ts';
import { useQuery } from '../connection/use-query.ts';
import { useScreen } from '../table/screen.ts';
import { commandOf, type Draft, isComplete, targetsIn } from './draft.ts';

interface DryRun {
  refusal?: Reason;
  sketch?: Sketch;
  /** The walk toward a target that is out of reach. */
  approach?: Approach;
  /** What the button says: "Roll" if it comes to dice. */
  verb: string;
  waiting?: boolean;
}

/** What a dry run makes of a draft. */
export function useDryRun(draft: Draft): DryRun {
  const { panel } = useScreen();
  const { offer } = draft;
  const command = commandOf(draft);
  const complete = isComplete(draft);
  const preview = useQuery('preview', complete ? { command } : undefined);
  const refusal = complete ? preview?.refusal : (panel?.offers.find(({ id }) => id === offer.id) ?? offer).blocked;
  const [target] = draft.mapped && !draft.caught && complete ? targetsIn(draft) : [];
  const mayWalk = refusal && target && command.actor ? { command, target } : undefined;
  const approach = useQuery('approach', mayWalk);
  // The last dry run names the button until the next arrives, so that it does not flicker.
  const [verb, setVerb] = useState(offer.attack ? 'Roll' : 'Do it');
  const foreseen = preview && !preview.refusal ? (preview.rolls ? 'Roll' : 'Do it') : verb;
  if (foreseen !== verb) setVerb(foreseen);
  // Until it is known whether a walk would do, the GM's button must not say "Do it anyway".
  if (mayWalk && approach === undefined) return { verb, waiting: true };
  return { refusal, sketch: preview?.sketch, approach: approach ?? undefined, verb };
}
