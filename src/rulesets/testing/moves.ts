// Draws what a seat might send next: mostly from its own offers and open questions, so that play goes deep.

import { type Fields, withPath } from '../../engine/base/json.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import type { Input, Offer } from '../../engine/ruleset/description.ts';
import { GM } from '../../engine/state/kinds.ts';
import type { Chance } from '../../engine/testing/chance.ts';
import type { PendingView, View } from '../../engine/view/types.ts';
import { drawHouseRule, SECRET_DC, YARD } from './setting.ts';

function drawCell(chance: Chance, near?: readonly number[]): number[] {
  if (near && !chance.oneIn(4)) return near.map((coordinate) => coordinate + chance.between(-2, 2));
  return [chance.between(0, YARD.width - 1), chance.between(0, YARD.height - 1)];
}

function drawValue(chance: Chance, view: View, actor: string, input: Input): unknown {
  const self = view.characters[actor];
  const anyone = Object.keys(view.characters);
  switch (input.kind) {
    case 'character':
    case 'characters': {
      const fits = (id: string): boolean =>
        input.among === 'anyone' ||
        (input.among === 'others'
          ? id !== actor
          : (view.characters[id].side === self?.side) === (input.among === 'allies'));
      const fitting = anyone.filter(fits);
      if (input.kind === 'character') return chance.pick(fitting);
      return chance.oneIn(3) ? chance.some(fitting) : [chance.pick(fitting)];
    }
    case 'area':
      return self?.at ? drawCell(chance, self.at) : chance.some(anyone);
    case 'cell':
      return drawCell(chance, self?.at);
    case 'number':
      if (input.field === 'dc' && view.me.role === 'gm' && chance.oneIn(2)) return SECRET_DC;
      return Math.min(input.max, Math.max(input.min, chance.pick([1, 2, 3, 12, input.min, input.max])));
    case 'choice':
      return chance.pick(input.options)?.value;
    case 'choices':
      return chance.some(input.options).map(({ value }) => value);
    case 'toggle':
      return chance.oneIn(2);
    case 'numbers':
      return [2];
    default:
      return input.kind === 'dice' ? '1d6' : 'something';
  }
}

export function fillOffer(chance: Chance, view: View, { command, inputs }: Offer): Fields {
  const actor = `${command.actor}`;
  return inputs.reduce<Fields>((filled, input) => {
    const usual = input.initial !== undefined || input.optional;
    const value = usual && !chance.oneIn(3) ? input.initial : drawValue(chance, view, actor, input);
    const field = input.kind === 'area' && !view.characters[actor]?.at ? 'targets' : input.field;
    return value === undefined ? filled : withPath(filled, field, value);
  }, command);
}

/** Draws a type of command first, favouring those not yet `done`. Blocked offers are tried too. */
export function drawOffer(chance: Chance, done: ReadonlySet<string>, offers: readonly Offer[]): Offer | undefined {
  const open = chance.oneIn(6) ? offers : offers.filter(({ blocked }) => !blocked);
  const types = [...new Set(open.map(({ command }) => command.type))];
  const untried = types.filter((one) => !done.has(one));
  const type = chance.pick(untried.length && !chance.oneIn(3) ? untried : types);
  return chance.pick(open.filter(({ command }) => command.type === type));
}

export function drawAnswer(chance: Chance, { id, question }: PendingView): Fields {
  const answer = { type: 'answer', pending: id, question: question?.key };
  if (!question || chance.oneIn(4)) return answer;
  const values = question.options.map(({ value }) => value);
  if (question.style === 'several') return { ...answer, value: chance.some(values) };
  return {
    ...answer,
    value: chance.pick(values),
    actor: question.style === 'poll' ? chance.pick(question.subjects) : undefined,
  };
}

/** What any player can send, beside the offers. */
export function drawPlayersCommand(chance: Chance, { ruleset }: EngineTable, view: View, actor: string): Fields {
  const [decision, text] = chance.pick(Object.entries(ruleset.decisions)) ?? [];
  const move = { type: 'move', actor, to: drawCell(chance, view.characters[actor]?.at) };
  return chance.pick([
    move,
    move,
    move,
    { type: 'undo' },
    { type: 'undo' },
    { type: 'end-turn', actor },
    { type: 'follow', character: actor },
    { type: 'close-talk', card: view.story.card?.id },
    { type: 'door', actor, door: chance.pick(['gate', 'panel']), state: chance.pick(['open', 'closed']) },
    { type: 'roll', actor, expression: '2d6+1', secret: chance.oneIn(2) },
    { type: 'say', text: 'Hello', actor: chance.pick([actor, undefined]) },
    { type: 'put-note', note: 'letter', fields: { kind: 'journal', title: 'Clues', revealed: chance.oneIn(2) } },
    { type: 'edit-sheet', actor, sheet: { hp: chance.between(1, 20) } },
    { type: 'standing-answer', actor, decision, value: chance.pick(text?.standing ?? [])?.value },
    { type: 'advance', actor },
    { type: 'sell', actor, item: chance.pick(['kunai', 'ryo', 'lockPicks']) },
    { type: 'rest-party' },
    { type: ruleset.rollUp ?? 'join-combat', actor },
  ]);
}

/** The GM's running of the game, upon the characters in `among`. It gives no secret away. */
export function drawRuling(chance: Chance, { ruleset }: EngineTable, view: View, among: readonly string[]): Fields {
  const target = chance.pick(among);
  const condition = chance.pick([...Object.keys(ruleset.conditions), 'hidden']);
  const fight = view.combat ? { type: 'end-turn' } : { type: 'start-combat', actors: among };
  return chance.pick([
    fight,
    fight,
    fight,
    view.combat ? { type: 'play-turn', step: chance.pick([true, false]) } : fight,
    { type: view.combat ? 'end-combat' : 'pass-round' },
    { type: view.combat ? 'end-combat' : 'end-scene' },
    { type: 'damage', target, amount: chance.pick([1, '2d6', 30]) },
    { type: 'heal', target, amount: chance.pick([5, '2d6']) },
    { type: 'condition', target, add: condition, rounds: chance.pick([undefined, 1, 2]) },
    { type: 'set', target, sheet: { conditions: [] } },
    { type: 'place', target, at: drawCell(chance) },
    { type: 'grant-level', targets: [target] },
    { type: 'cancel', pending: chance.pick(Object.keys(view.pending)) },
    drawHouseRule(chance, ruleset),
  ]);
}

/** What changes who is at the table, and who may know what. */
export function drawUpheaval(chance: Chance, view: View): Fields {
  const target = chance.pick(Object.keys(view.characters));
  const near = drawCell(chance, view.characters[target]?.at);
  return chance.pick([
    { type: 'undo' },
    { type: 'undo' },
    { type: 'undo' },
    { type: 'redo' },
    { type: 'start-combat' },
    { type: chance.pick(['fire-trigger', 'rearm-trigger']), trigger: chance.pick(Object.keys(view.triggers)) },
    { type: chance.pick(['remove-character', 'duplicate-character']), target },
    { type: 'add-character', sheet: { name: 'Latecomer', side: 'foes' } },
    { type: 'assign', target, seat: chance.pick(Object.keys(view.seats).filter((seat) => seat !== GM)) },
    { type: 'set', target, sheet: chance.pick([{ gmOnly: chance.oneIn(2) }, { hp: 0 }, { maxHp: 3 }]) },
    { type: 'set', target, sheet: { size: chance.pick([1, 2, 2, 3]) } },
    { type: 'place', target, scene: chance.pick(['yard', 'later']) },
    { type: 'follow', scene: chance.pick(['yard', 'later']) },
    { type: 'draw', scene: 'yard', exits: [{ at: near, to: { scene: 'later', at: [0, 0] } }] },
    {
      type: 'draw',
      scene: 'yard',
      features: [{ kind: 'floor', rect: [...near, 2, 2], height: chance.pick([-15, 4, 15]) }],
    },
    { type: 'draw', scene: 'yard', lowWalls: [{ from: near, to: [near[0], near[1] + 2], height: 10 }] },
    { type: 'fog', scene: 'yard', change: chance.pick(['reveal', 'hide', 'reset']), rect: [...drawCell(chance), 3, 3] },
    { type: 'reveal-note', note: 'letter', revealed: chance.oneIn(2) },
    { type: 'say', text: 'zz-gm-whisper', to: [GM] },
    { type: 'put-note', note: 'plot', fields: { kind: 'journal', title: 'zz-gm-page' } },
    { type: 'bring-person', person: chance.pick(['Latecomer', view.characters[target]?.name]) },
  ]);
}
