// The one player of characters, for the table and the simulator.
import { isBeaten } from '../rules/health.ts';
import type { Character } from '../ruleset/character.ts';
import type { Command } from '../ruleset/description.ts';
import type { Fight } from '../ruleset/policy.ts';
import type { Ruleset } from '../ruleset/ruleset.ts';
import type { Situation } from '../ruleset/situation.ts';
import { isStalemate, LONGEST_LULL, MOST_MOVES } from './limits.ts';

export interface Move {
  command: Command;
  /** In plain words, for the GM. */
  why: string;
  /** It is an attack. */
  strikes?: boolean;
}

export function fightOn(table: Situation, underWay?: Command, moves: Move[] = []): Fight {
  return Object.assign(Object.create(table), {
    fighters: table.present().filter(({ profile }) => !profile.bystander),
    commandOf: ({ type }: { type: string }) => (underWay?.type === type ? underWay : undefined),
    isBeaten: (one: Character) => isBeaten(table, one),
    send({ type }: { type: string }, fields: object): boolean {
      moves.push({ command: { ...fields, type }, why: 'It promises most.', strikes: type !== 'move' });
      return false;
    },
  });
}

/** What a character would do next, the best first. The last always ends the turn. It writes nothing. */
export function* movesFor(table: Situation, actor: Character): Generator<Move> {
  if (isStalemate(table)) {
    yield { command: { type: 'end-combat' }, why: `No blow has been struck for ${LONGEST_LULL} rounds.` };
  }
  const moves: Move[] = [];
  if ((table.combat?.played ?? 0) < MOST_MOVES)
    (table.ruleset as Ruleset).policy?.takeTurn(fightOn(table, undefined, moves), actor);
  yield* moves;
  yield { command: { type: 'end-turn' }, why: '' };
}
