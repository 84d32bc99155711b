import { type Fields, withPath } from '../base/json.ts';
import type { Reason } from '../base/refusal.ts';
import type { Work } from '../base/work.ts';
import type { EngineTable } from '../pipeline/table.ts';
import { distanceBetween } from '../rules/space.ts';
import type { Character } from '../ruleset/character.ts';
import type { Input } from '../ruleset/description.ts';
import type { Situation } from '../ruleset/situation.ts';
import { dryRunInSteps } from './dry-run.ts';
import { knownSituation } from './known.ts';

export type Among = Extract<Input, { among: unknown }>['among'];

/** Whom an input could name: those still standing first, then the nearest. */
export function candidatesFor(known: Situation, actor: Character | undefined, among: Among): Character[] {
  if (!actor) return known.present();
  const fits = (other: Character): boolean =>
    among === 'anyone' || (among === 'others' ? other !== actor : (other.side === actor.side) === (among === 'allies'));
  const rank = (other: Character): number =>
    (among !== 'allies' && other.side === actor.side ? 2e6 : 0) +
    (other.isOut ? 1e6 : 0) +
    (other.side !== actor.side && (other.profile.bystander || other.profile.disguise) ? 5e5 : 0) +
    (distanceBetween(known, actor, other) ?? 0);
  return known
    .present()
    .filter(fits)
    .map((other) => ({ other, rank: rank(other) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ other }) => other);
}

export interface Target {
  id: string;
  /** In the game's unit, such as "15 ft". */
  distance?: string;
  refusal?: Reason;
}

/** The characters that could fill one field of a command, each with the reason why not, if there is one. */
export function* targetsOf(
  table: EngineTable,
  seat: string,
  command: Fields,
  input: { field: string; among: Among; many: boolean },
): Work<Target[]> {
  const known = knownSituation(table, seat, command.actor);
  const actor = typeof command.actor === 'string' ? known.find(command.actor) : undefined;
  const targets: Target[] = [];
  for (const other of candidatesFor(known, actor, input.among).slice(0, 200)) {
    const trial = withPath(command, input.field, input.many ? [other.id] : other.id);
    const { refusal } = yield* dryRunInSteps(known, seat, trial);
    const cells = actor && distanceBetween(known, actor, other);
    const distance = cells === undefined ? undefined : known.length(cells);
    targets.push({ id: other.id, distance, refusal: refusal?.code === 'rule' ? refusal : undefined });
    yield;
  }
  return targets;
}
