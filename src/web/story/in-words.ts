// A trigger as a sentence.
import { titleOf } from '../../engine/base/names.ts';
import { counted } from '../../engine/base/numbers-in-words.ts';
import type { Consequence, Cue, Place, Who, WrittenTrigger } from '../../engine/state/schemas/triggers.ts';
import type { Listed } from './clauses.ts';

/** What something is called, by its kind and id. */
export type Naming = (kind: Listed | 'note', id: string) => string;

const list = new Intl.ListFormat('en-GB');
const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function groupOf(name: Naming, who: Who, joined = list): string {
  if (Array.isArray(who)) return joined.format(who.map((id) => name('character', id)));
  if (typeof who !== 'string') return `the side ${titleOf(who.side)}`;
  if (who === 'them') return 'whoever set it off';
  return who === 'party' || who === 'foes' ? `the ${who}` : name('character', who);
}

function subjectOf(name: Naming, { who = 'party', all }: { who?: Who; all?: boolean }): string {
  const isOne = Array.isArray(who) ? who.length === 1 : typeof who === 'string' && who !== 'party' && who !== 'foes';
  if (isOne || (Array.isArray(who) && !all)) return groupOf(name, who, either);
  return `${all ? 'every one' : 'any'} of ${groupOf(name, who)}`;
}

export function placeInWords([x, y, width = 1, height = 1]: Place): string {
  const span = (noun: string, from: number, length: number): string =>
    length > 1 ? `${noun}s ${from}–${from + length - 1}` : `${noun} ${from}`;
  return `${span('column', x, width)}, ${span('row', y, height)}`;
}

function things(name: Naming, { item, count = 1 }: { item: string; count?: number }): string {
  return count === 1 ? name('item', item) : `${name('item', item)} × ${count}`;
}

function stated(name: Naming, cue: Cue): string {
  const quoted = (kind: Parameters<Naming>[0], id: string): string => `“${name(kind, id)}”`;
  switch (cue.type) {
    case 'enters':
      return `${subjectOf(name, cue)} enters the scene`;
    case 'reaches':
      return `${subjectOf(name, cue)} reaches ${cue.label ? `“${cue.label}”` : placeInWords(cue.place)}`;
    case 'chooses':
      return `a player picks “${cue.label}”${cue.place ? ` beside ${placeInWords(cue.place)}` : ''}`;
    case 'slams':
      return `somebody is pushed into ${placeInWords(cue.place)}${cue.from ? ` from ${placeInWords(cue.from)}` : ''}`;
    case 'opens':
      return `${cue.door === undefined ? name('object', cue.object ?? '') : name('door', cue.door)} is open`;
    case 'has':
      return `${subjectOf(name, cue)} has ${things(name, cue)}`;
    case 'spotted':
      return `${subjectOf(name, cue)} is spotted${cue.by ? ` by ${groupOf(name, cue.by, either)}` : ''}`;
    case 'condition':
      return `${subjectOf(name, cue)} is ${name('condition', cue.condition).toLowerCase()}`;
    case 'hurt':
      return `${subjectOf(name, cue)} is below half health`;
    case 'falls':
      return `${subjectOf(name, cue)} falls`;
    case 'beaten':
      return `${subjectOf(name, { ...cue, all: true })} is beaten`;
    case 'fight':
      return 'a fight is on';
    case 'round':
      return cue.round ? `round ${cue.round} comes` : 'a round passes';
    case 'counter':
      return `${quoted('note', cue.note)} ${cue.count ? `reaches ${cue.count}` : 'is full'}`;
    case 'objective':
      return `${quoted('note', cue.note)} is ${cue.outcome ?? 'done'}`;
    case 'revealed':
      return `${quoted('note', cue.note)} is revealed`;
    case 'fired':
      return `${quoted('trigger', cue.trigger)} ${cue.rounds ? `fired ${counted(cue.rounds, 'round')} ago` : 'has fired'}`;
    case 'talked':
      return `the talk ${quoted('talk', cue.talk)} has ended`;
  }
}

function cueInWords(name: Naming, cue: Cue): string {
  return `${'not' in cue && cue.not ? 'it is not so that ' : ''}${stated(name, cue)}`;
}

export function consequenceInWords(name: Naming, what: Consequence): string {
  const whom = (usual: Who): string => groupOf(name, ('who' in what && what.who) || usual);
  switch (what.type) {
    case 'tell':
      return `${what.secret ? 'Tell only me' : what.tip ? 'Give a tip' : 'Tell'}: “${what.text}”`;
    case 'reveal': {
      const { note, who, door, object, place } = what;
      const shown = [
        note && `“${name('note', note)}”`,
        who && groupOf(name, who),
        door && name('door', door),
        object && name('object', object),
        place && placeInWords(place),
      ];
      return `Reveal ${list.format(shown.flatMap((one) => one || []))}`;
    }
    case 'reinforce':
      return `Bring in ${what.name ?? name('enemy', what.enemy)}${(what.count ?? 1) > 1 ? ` × ${what.count}` : ''}`;
    case 'bring':
      return `Bring in ${whom('them')}`;
    case 'remove':
      return `Send away ${whom('them')}`;
    case 'change': {
      const changes = [
        ...Object.keys(what.sheet ?? {}).map((key) => `new ${key.replace(/[A-Z]/g, ' $&').toLowerCase()}`),
        ...(what.add ?? []).map((id) => name('condition', id).toLowerCase()),
        ...(what.remove ?? []).map((id) => `no longer ${name('condition', id).toLowerCase()}`),
        ...Object.values(what.learn ?? {}).flatMap((ids) => ids.map((id) => `given ${titleOf(id)}`)),
      ];
      return `Change ${whom('them')}: ${changes.join(', ') || 'nothing yet'}`;
    }
    case 'side':
      return `Put ${whom('them')} on the side ${titleOf(what.side)}`;
    case 'start-fight':
      return `Start a fight${what.who ? ` with ${whom('them')}` : ''}`;
    case 'end-fight':
      return 'End the fight';
    case 'step':
      return `Step “${name('note', what.note)}” ${(what.by ?? 1) < 0 ? 'down' : 'up'} by ${Math.abs(what.by ?? 1)}`;
    case 'settle':
      return `Mark “${name('note', what.note)}” ${what.outcome ?? 'done'}`;
    case 'reward':
      return `Give “${name('note', what.note)}” to ${whom('party')}`;
    case 'give':
      return `Give ${things(name, what)} to ${whom('them')}`;
    case 'take':
      return `Take ${things(name, what)} from ${whom('party')}`;
    case 'harm':
      return `Deal ${what.amount} damage to ${whom('them')}`;
    case 'heal':
      return `Heal ${whom('them')} by ${what.amount}`;
    case 'ruling':
      return `${name('ruling', what.ruling)} for ${whom('them')}${what.by ? `, by ${name('character', what.by)}` : ''}`;
    case 'rest':
      return `Let ${whom('party')} rest`;
    case 'door':
      return `${{ open: 'Open', closed: 'Shut and unlock', locked: 'Lock' }[what.state ?? 'open']} ${name('door', what.door)}`;
    case 'unlock':
      return `Open ${name('object', what.object)}`;
    case 'talk':
      return `Open the talk “${name('talk', what.talk)}”`;
    case 'close-talk':
      return 'Close the talk';
    case 'fire':
      return `Fire “${name('trigger', what.trigger)}”`;
    case 'go':
      return `Go on to ${name('scene', what.scene)}`;
    case 'win':
    case 'lose':
      return `${titleOf(what.type)} the mission${what.text ? `: “${what.text}”` : ''}`;
  }
}

export function causeInWords(name: Naming, trigger: WrittenTrigger): string {
  const conditions = (trigger.if ?? []).map((cue) => cueInWords(name, cue));
  const provided = conditions.length > 0 ? `, if ${list.format(conditions)}` : '';
  return `${trigger.repeats ? 'Whenever' : 'When'} ${cueInWords(name, trigger.when)}${provided}:`;
}
