// E-7: the attacks that can be made on a barrier, which are whatever the game offers against a foe.
import { bodyDistance, bodySees, type Cell, cellsBehind, type Segment } from '../../board/index.ts';
import { withPath } from '../base/json.ts';
import { inIdOrder } from '../base/order.ts';
import { boardOf } from '../map/layout.ts';
import { bodyOf } from '../rules/space.ts';
import type { Character } from '../ruleset/character.ts';
import type { Command, Input, Offer } from '../ruleset/description.ts';
import type { Situation } from '../ruleset/situation.ts';

function isWhom({ kind }: Input): boolean {
  return kind === 'character' || kind === 'characters' || kind === 'area';
}

function firstValueOf(input: Input): unknown {
  if (input.initial !== undefined || input.optional) return input.initial;
  if (input.kind === 'choice') return input.options[0]?.value;
  return input.kind === 'number' ? input.min : undefined;
}

/** Not those that are aimed at a cell as well, such as an attack with a step. */
export function attacksAmong(offers: readonly Offer[]): Offer[] {
  return offers.filter(
    ({ attack, gmOnly, inputs }) =>
      attack && !gmOnly && inputs.some(isWhom) && !inputs.some(({ kind, optional }) => kind === 'cell' && !optional),
  );
}

/** What names an attack in a command. */
export function nameOfAttack({ noun, verb }: Offer): string {
  return noun ?? verb;
}

/** An attack's own command against one target, with all else as it is first offered. */
export function commandOfAttack({ command, inputs }: Offer, target: string): Command {
  const whom = inputs.find(isWhom);
  return inputs.reduce((filled, input) => {
    if (input !== whom) return withPath(filled, input.field, firstValueOf(input));
    if (input.kind === 'character') return withPath(filled, input.field, target);
    return withPath(filled, input.kind === 'area' ? 'targets' : input.field, [target]);
  }, command);
}

/** The cell behind a wall that is best placed for an attacker, once the wall is taken away. */
export function cellToStrike(table: Situation, attacker: Character, segment: Segment): Cell | undefined {
  const from = bodyOf(table, attacker);
  if (!from) return undefined;
  const board = boardOf(table.records, table.sceneId);
  const away = (at: Cell): number => bodyDistance(from, { at }, table.houseRules.diagonals);
  const cells = cellsBehind(board, segment, from).sort((a, b) => away(a) - away(b));
  return cells.find((at) => bodySees(board, from, { at })) ?? cells[0];
}

/** One for each barrier that `table` holds, if any of `offers` could harm it. */
export function barrierOffers(table: Situation, actor: Character, offers: readonly Offer[]): Offer[] {
  const options = attacksAmong(offers).map((attack) => ({ value: nameOfAttack(attack), label: attack.label }));
  const [first] = options;
  const walls = inIdOrder(table.records.all('terrain')).filter(
    ([, terrain]) => terrain.barrier && table.isHere(terrain),
  );
  return (first ? walls : []).map(([barrier, { name = 'Barrier' }], index, all) => {
    const twins = all.slice(0, index).filter(([, other]) => (other.name ?? 'Barrier') === name).length;
    const called = twins > 0 ? `${name} ${twins + 1}` : name;
    return {
      id: `barrier:${barrier}`,
      label: `Attack ${called}`,
      group: 'Fight',
      icon: 'fist',
      verb: 'break',
      noun: called.toLowerCase(),
      command: { type: 'attack-barrier', actor: actor.id, barrier },
      inputs: [{ field: 'with', label: 'With', kind: 'choice', options, initial: first?.value }],
    };
  });
}
