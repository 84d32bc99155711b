import type { Body, Cell } from '../../board/index.ts';
import type { Visual } from '../state/schemas/visuals.ts';
import type { SceneId } from '../state/whereabouts.ts';
import type { Someone } from './words.ts';

/** The whole truth of something that can be watched. The narrator makes each audience's `Visual` of it. */
export interface Spectacle extends Pick<Visual, 'kind' | 'icon' | 'element' | 'name'> {
  who: Someone;
  /** Where they stood. */
  from?: Body;
  /** Whom it went to, and where they stood. */
  to?: readonly { who: Someone; body: Body }[];
  aim?: Cell;
  cells?: readonly Cell[];
  /** The id of the barrier that it raised. */
  barrier?: string;
  /** Other sides see only that something was used; or, if it is `unnoticed`, not even that. */
  secrecy?: 'secret' | 'unnoticed';
  /** Only its price makes it big, which other sides do not know. */
  isBigByCost?: boolean;
}

export interface Staged extends Spectacle {
  scene: SceneId;
  /** How many remarks had been made by then. */
  after: number;
}
