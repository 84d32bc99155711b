// What a trigger or a talk names that the table lacks, each under the path of its field.
import { type Fields, lookup, readPath } from '../base/json.ts';
import { type FieldFault, Refusal } from '../base/refusal.ts';
import { pocketsOf } from '../compendium/inventory.ts';
import { rewriteCharacter } from '../compendium/store-character.ts';
import { Situation } from '../ruleset/situation.ts';
import { type Note, PARTY } from '../state/kinds.ts';
import { enemyCalled } from '../state/packs.ts';
import { Records } from '../state/records.ts';
import type { Talk, TalkChoice, TalkResult } from '../state/schemas/talks.ts';
import type { Consequence, Cue, Place, Who, WrittenTrigger } from '../state/schemas/triggers.ts';
import { castOf, countCarried, idsMeant, rectOf, sideMeant } from './cast.ts';
import { contentsOf } from './consequences.ts';

type Path = PropertyKey[];
type Faults = Iterable<FieldFault>;

const NOTE_KINDS: Record<string, Note['kind']> = {
  counter: 'counter',
  step: 'counter',
  objective: 'objective',
  settle: 'objective',
  reward: 'reward',
};

function* missing(isThere: unknown, path: Path, noun: string, id: string): Faults {
  if (!isThere) yield { path, message: `there is no ${noun} "${id}".` };
}

function* under(path: Path, faults: Faults): Faults {
  for (const fault of faults) yield { ...fault, path: [...path, ...fault.path] };
}

/** The chests and the like that hold an item. */
export function objectsHolding({ records }: Situation, item: string): string[] {
  return [...records.all('object')].flatMap(([id, object]) => (lookup(contentsOf(object), item) ? id : []));
}

function isItem(table: Situation, id: string): boolean {
  const isListed = pocketsOf(table).some((pocket) => {
    if (pocket.kind === 'number') return pocket.field === id;
    return (
      lookup(table.entries(pocket.category), id) || table.ruleset.compendium[pocket.category]?.builtIn?.includes(id)
    );
  });
  return isListed || objectsHolding(table, id).length > 0 || countCarried(table, table.everyone(), id) > 0;
}

/** A side may come to be only in play, by a change of sides or with reinforcements. */
function isSide(table: Situation, side: string): boolean {
  if (side === PARTY || side === 'foes' || table.everyone().some((one) => one.side === side)) return true;
  const made = (all: readonly Consequence[] = []): boolean =>
    all.some((one) => ('side' in one ? one.side : readPath(one, 'sheet.side')) === side);
  const steps = [...table.records.all('talk').values()].flatMap((talk) => Object.values(talk.steps));
  const results = steps.flatMap(({ choices = [] }) => choices.flatMap((choice) => [choice, choice.failure ?? {}]));
  return [...table.records.all('trigger').values(), ...steps, ...results].some(({ then }) => made(then));
}

function* whoFaults(table: Situation, field: string, who: Who): Faults {
  const side = sideMeant(who);
  if (side !== undefined) yield* missing(isSide(table, side), [field], 'side', side);
  for (const id of idsMeant(who)) yield* missing(table.find(id), [field], 'character', id);
}

function* placeFaults({ records }: Situation, field: string, place: Place, scene: string | undefined): Faults {
  const map = records.get('scene', scene ?? '')?.map;
  const [x, y, width, height] = rectOf(place);
  if (map && (x < 0 || y < 0 || x + width > map.width || y + height > map.height))
    yield { path: [field], message: 'is off the map.' };
}

function* namedFaults(table: Situation, one: Cue | Consequence, scene: string | undefined): Faults {
  const { records } = table;
  for (const kind of ['door', 'object', 'trigger', 'talk', 'scene'] as const) {
    const id = (one as Fields)[kind];
    if (typeof id === 'string') yield* missing(records.get(kind, id), [kind], kind, id);
  }
  if ('note' in one && one.note !== undefined) {
    const note = records.get('note', one.note);
    const kind = NOTE_KINDS[one.type];
    yield* missing(note && (kind ?? note.kind) === note.kind, ['note'], kind ?? 'note', one.note);
  }
  if ('item' in one) yield* missing(isItem(table, one.item), ['item'], 'item', one.item);
  if ('who' in one && one.who) yield* whoFaults(table, 'who', one.who);
  if ('place' in one && one.place) yield* placeFaults(table, 'place', one.place, scene);
  if ('from' in one && one.from) yield* placeFaults(table, 'from', one.from, scene);
  if ('at' in one && one.at) yield* placeFaults(table, 'at', one.at, scene);
}

function* cueFaults(table: Situation, cue: Cue, scene: string | undefined): Faults {
  yield* namedFaults(table, cue, scene);
  if (cue.type === 'spotted' && cue.by) yield* whoFaults(table, 'by', cue.by);
  if ('who' in cue && cue.who === 'them') yield { path: ['who'], message: '"them" is only for consequences.' };
  if (cue.type === 'opens' && (cue.door === undefined) === (cue.object === undefined))
    yield { path: [], message: 'must name either a door or an object.' };
  if (cue.type !== 'counter') return;
  const { kind, limit } = table.records.get('note', cue.note) ?? {};
  if (kind === 'counter' && (cue.count ?? limit) === undefined)
    yield { path: ['count'], message: 'is needed, since the counter has no limit.' };
  if (cue.count && limit && cue.count > limit) yield { path: ['count'], message: `is past the limit of ${limit}.` };
}

function* conditionFaults(table: Situation, cues: readonly Cue[] = [], scene?: string): Faults {
  for (const [index, cue] of cues.entries()) {
    yield* under(['if', index], cueFaults(table, cue, scene));
    if (cue.type === 'chooses') yield { path: ['if', index, 'type'], message: '"chooses" can only be a `when`.' };
  }
}

function* changeFaults(table: Situation, { who, sheet, learn = {} }: Extract<Consequence, { type: 'change' }>): Faults {
  for (const [category, ids] of Object.entries(learn))
    for (const id of ids) yield* missing(lookup(table.entries(category), id), ['learn', category], 'entry', id);
  const scratch = new Situation(table.ruleset, new Records(table.records), table.sceneId);
  const [one] = [...castOf(scratch, who), ...scratch.everyone()];
  try {
    if (one && sheet) rewriteCharacter(scratch, one, sheet);
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    yield* thrown.faults;
  }
}

function* rulingFaults(table: Situation, { ruling, by }: Extract<Consequence, { type: 'ruling' }>): Faults {
  const { rulings = {}, name } = table.ruleset;
  const own = lookup(rulings, ruling);
  const known = Object.keys(rulings).join(', ');
  if (!own) yield { path: ['ruling'], message: known ? `${name} has only ${known}.` : `${name} has none.` };
  if (by !== undefined) yield* missing(table.find(by), ['by'], 'character', by);
  else if (own?.needsAnother) yield { path: ['by'], message: 'is needed.' };
}

function* consequenceFaults(table: Situation, all: readonly Consequence[] = [], first?: string): Faults {
  let scene = first;
  for (const [index, one] of all.entries()) {
    const path = ['then', index];
    yield* under(path, namedFaults(table, one, scene));
    if (one.type === 'go') scene = one.scene;
    if (one.type === 'change') yield* under(path, changeFaults(table, one));
    if (one.type === 'ruling') yield* under(path, rulingFaults(table, one));
    if (one.type === 'reinforce')
      yield* missing(enemyCalled(table.records, one.enemy), [...path, 'enemy'], 'enemy', one.enemy);
    if (one.type === 'reveal' && Object.values(one).filter(Boolean).length === 1)
      yield { path, message: 'must name something to reveal.' };
  }
}

export function* triggerFaults(table: Situation, trigger: WrittenTrigger): Faults {
  const { scene, when } = trigger;
  if (scene !== undefined) yield* missing(table.records.get('scene', scene), ['scene'], 'scene', scene);
  else if ([when, ...(trigger.if ?? [])].some((cue) => cue.type === 'enters' || ('place' in cue && cue.place)))
    yield { path: ['scene'], message: 'is needed, to say where this happens.' };
  yield* under(['when'], cueFaults(table, when, scene));
  yield* conditionFaults(table, trigger.if, scene);
  yield* consequenceFaults(table, trigger.then, scene);
}

function* resultFaults(table: Situation, { steps }: Talk, { then, goto }: TalkResult = {}): Faults {
  yield* consequenceFaults(table, then);
  if (goto !== undefined) yield* missing(lookup(steps, goto), ['goto'], 'step', goto);
}

function* checkFaults(table: Situation, { check, failure }: TalkChoice, speaker: string | undefined): Faults {
  if (!check) {
    if (failure) yield { path: ['failure'], message: 'only a choice with a check can fail.' };
    return;
  }
  const { checks = {}, name } = table.ruleset;
  const own = lookup(checks, check.skill);
  if (!failure) yield { path: ['check'], message: 'needs a `failure`, to say what comes of failing.' };
  if (check.against !== undefined)
    yield* missing(table.find(check.against), ['check', 'against'], 'character', check.against);
  if (!own)
    yield { path: ['check', 'skill'], message: `${name} has only ${Object.keys(checks).join(', ') || 'none'}.` };
  else if (!own.opposed && check.dc === undefined) yield { path: ['check', 'dc'], message: 'is needed.' };
  else if (own.opposed && (check.against ?? speaker) === undefined)
    yield { path: ['check', 'against'], message: 'is needed, since the talk has no speaker.' };
}

function* choiceFaults(table: Situation, talk: Talk, choice: TalkChoice, speaker: string | undefined): Faults {
  yield* conditionFaults(table, choice.if);
  for (const field of ['needs', 'price'] as const) {
    const item = choice[field]?.item;
    if (item !== undefined) yield* missing(isItem(table, item), [field, 'item'], 'item', item);
  }
  yield* checkFaults(table, choice, speaker);
  yield* resultFaults(table, talk, choice);
  yield* under(['failure'], resultFaults(table, talk, choice.failure));
}

export function* talkFaults(table: Situation, talk: Talk): Faults {
  const { speaker, steps, start } = talk;
  if (speaker !== undefined) yield* missing(table.find(speaker), ['speaker'], 'character', speaker);
  else if (talk.offered) yield { path: ['speaker'], message: 'is needed for a talk that players begin.' };
  yield* conditionFaults(table, talk.if);
  const reached = new Set([start]);
  for (const id of reached)
    for (const { goto, failure } of lookup(steps, id)?.choices ?? []) reached.add(goto ?? id).add(failure?.goto ?? id);
  for (const [id, step] of Object.entries(steps)) {
    const path = ['steps', id];
    if (!reached.has(id)) yield { path, message: 'no choice leads to this step.' };
    if (step.speaker !== undefined)
      yield* missing(table.find(step.speaker), [...path, 'speaker'], 'character', step.speaker);
    yield* under(path, consequenceFaults(table, step.then));
    for (const [index, choice] of (step.choices ?? []).entries()) {
      if (step.choices?.slice(0, index).some(({ text }) => text === choice.text))
        yield { path: [...path, 'choices', index, 'text'], message: 'another choice here says the same.' };
      yield* under([...path, 'choices', index], choiceFaults(table, talk, choice, step.speaker ?? speaker));
    }
  }
}
