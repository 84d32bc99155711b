import { Narrator } from '../engine/narration/narrator.ts';
import { viewerOf } from '../engine/perception/viewer.ts';
import type { Move } from '../engine/ruleset/policy.ts';
import type { Ruleset } from '../engine/ruleset/ruleset.ts';
import { GM } from '../engine/state/kinds.ts';
import type { Records } from '../engine/state/records.ts';
import type { Arena } from './arena.ts';
import type { SampleLine } from './report.ts';
import { SimulatedFight } from './simulated-fight.ts';

const MOST_LINES = 1_500;

/** A fight with its log. Each command is put into words at once, since a summons may be gone by the end. */
export class ToldFight extends SimulatedFight {
  private lines: SampleLine[] = [];

  constructor(ruleset: Ruleset, arena: Arena) {
    super(ruleset, arena, false);
  }

  private narrate(before: Records): void {
    if (this.lines.length <= MOST_LINES) {
      for (const { text, kind } of new Narrator(before, this, viewerOf(before, GM)).lines())
        this.lines.push({ text, kind });
    }
    this.remarks.length = 0;
    this.staged.length = 0;
  }

  override send(move: Move): boolean {
    this.narrate(this.records);
    const before = this.records.detached();
    if (!super.send(move)) return false;
    const why = move.why ? [{ said: `Why: ${move.why}`, kind: 'why' as const }] : [];
    // The end of a turn tells of the next one, which the reason has nothing to do with.
    this.remarks.splice(move.command.type === 'end-turn' ? 0 : this.remarks.length, 0, ...why);
    this.narrate(before);
    return true;
  }

  /** The log of the seed's first fight. */
  sample(seed: string): SampleLine[] {
    this.lines = [];
    const { winner, rounds } = this.fight(seed, 0);
    const cut = this.lines.splice(MOST_LINES).length > 0 ? [{ text: 'The rest is left out.' }] : [];
    const end = `${winner === undefined ? 'A draw' : `The side "${winner}" wins`} in round ${rounds}.`;
    return [...this.lines, ...cut, { text: end, kind: 'round' }];
  }
}
