// What a seat can type right now. It is made from the seat's own view and offers, so it can give nothing away.

import { isFields } from '../../engine/base/json.ts';
import type { Work } from '../../engine/base/work.ts';
import type { EngineTable } from '../../engine/pipeline/table.ts';
import { panelInSteps, tablePanelOf } from '../../engine/preview/panel.ts';
import type { Input } from '../../engine/ruleset/description.ts';
import { GM } from '../../engine/state/kinds.ts';
import type { PendingView, View } from '../../engine/view/types.ts';
import { whereIn } from '../../engine/view/where.ts';
import { gmOffers, plainOffer } from './gm-offers.ts';
import type { Named, Typable, Vocabulary } from './vocabulary.ts';

/** A waiting question is answered with one of its own words, as in `/answer dodge` or `/dodge`. */
function answersTo(view: View, { id, question }: PendingView): Typable[] {
  if (!question) return [];
  const { key, decision, style, prompt, options, subjects, canClose } = question;
  const command = { type: 'answer', pending: id, question: key };
  const answer = { verb: 'answer', hint: prompt, inputs: [] };
  if (style === 'several') {
    const inputs: Input[] = [{ field: 'value', label: 'Who', kind: 'choices', options, optional: true }];
    return [
      { ...answer, label: prompt, command, inputs },
      { ...answer, label: 'Nobody', noun: 'nobody', command: { ...command, value: [] } },
    ];
  }
  const named = (label: string, subject: string | undefined): string =>
    subject === undefined ? label : `${label} ${view.characters[subject]?.name}`;
  const offers = (style === 'poll' ? subjects : [undefined]).flatMap((actor) =>
    options.map(({ label, value }) => {
      const noun = named(label, actor ?? subjects[0]);
      return { ...answer, label: noun, noun, command: { ...command, actor, value } };
    }),
  );
  if (decision === 'counter') {
    const counters = options.filter(({ value }) => value !== false);
    const initial = counters.length === 1 ? counters[0]?.value : undefined;
    const inputs: Input[] = [{ field: 'value', label: 'With', kind: 'choice', options: counters, initial }];
    return [...offers, { ...answer, verb: decision, label: 'Counter', command, inputs }];
  }
  return canClose ? [...offers, { ...answer, label: 'Go on', noun: 'go on', command }] : offers;
}

/** The characters that a seat can type for. */
export function commandableIn(view: View): Named[] {
  const { seat } = view.me;
  return namedIn(view).filter(({ id }) => seat === GM || view.characters[id]?.player === seat);
}

function namedIn(view: View): Named[] {
  return Object.entries(view.characters)
    .filter(([, one]) => whereIn(view, one) === view.me.scene)
    .map(([id, { name, side, at, size, conditions }]) => ({ id, name, side, at, size, conditions }));
}

/** Those that the game lists, that its entries deal, or that somebody resists. */
function damageTypesAt(table: EngineTable, view: View): string[] {
  const situation = table.situation();
  const { compendium, damageTypes = [] } = table.ruleset;
  const dealt = Object.keys(compendium).flatMap((category) =>
    Object.values(situation.entries(category)).map(({ damageType }) => damageType),
  );
  const resisted = Object.values(view.characters).flatMap(({ resistances }) =>
    isFields(resistances) ? Object.keys(resistances) : [],
  );
  return [...resisted, ...damageTypes, ...dealt].filter((type) => typeof type === 'string');
}

function* offersOf(table: EngineTable, seat: string, { id }: Named): Work<Typable[]> {
  const { offers } = yield* panelInSteps(table, seat, id);
  const situation = table.situation();
  const lacking = table.ruleset.lacking?.(situation, situation.character(id)) ?? [];
  return [...offers, ...lacking.map((offer) => ({ ...offer, lacking: true }))];
}

/** What passes the time, leads on and ends a mission where no GM does. */
function noGmOffers({ solo, combat, story, table }: View, actor: Named | undefined): Typable[] {
  if (!solo) return [];
  if (story.ending) return story.ending.outcome === 'lost' ? [plainOffer('try-again', 'Try again', 'retry')] : [];
  const giveUp = plainOffer('give-up', 'Give up', 'give-up');
  if (combat || !actor) return [giveUp];
  const wait = { verb: 'wait', label: 'Wait', command: { type: 'wait', actor: actor.id }, inputs: [] };
  const moveOn = { verb: 'onward', label: 'Move on', command: { type: 'move-on', from: table.scene }, inputs: [] };
  return solo.canMoveOn ? [wait, moveOn, giveUp] : [wait, giveUp];
}

export function* vocabularyOf(table: EngineTable, view: View, actor: Named | undefined): Work<Vocabulary> {
  const { seat } = view.me;
  const { conditions, unit } = table.ruleset;
  const characters = namedIn(view);
  let types: string[] | undefined;
  const damageTypes = (): string[] => (types ??= damageTypesAt(table, view));
  const answers = Object.values(view.pending).flatMap((pending) => answersTo(view, pending));
  // While a technique is an answer, its name means that answer.
  const isAnswer = ({ technique }: Typable): boolean =>
    technique !== undefined && answers.some(({ command }) => command.value === technique);
  const offers = [
    ...answers,
    ...(actor ? yield* offersOf(table, seat, actor) : []).filter((offer) => !isAnswer(offer)),
    ...(seat === GM ? [...tablePanelOf(table, seat).offers, ...gmOffers({ characters, conditions, damageTypes })] : []),
    ...(seat === GM ? [] : noGmOffers(view, actor)),
    plainOffer('undo', 'Undo', 'undo'),
    ...(seat === GM ? [plainOffer('redo', 'Redo', 'redo')] : []),
  ];
  return { offers, characters, actor, perCell: unit.perCell, unit: unit.short };
}
