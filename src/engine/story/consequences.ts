// The consequences that act on the table. Those that act on the story itself are in telling.ts.

import type { Cell } from '../../board/index.ts';
import { lookup, readPath } from '../base/json.ts';
import { nameOf, numberedName } from '../base/names.ts';
import { invalid } from '../base/refusal.ts';
import { restFully } from '../between/rest.ts';
import { commonCommands } from '../commands/index.ts';
import { noteAt, revealNote } from '../commands/notes.ts';
import { giveEntry } from '../compendium/give-entry.ts';
import { belongingsOf, gain, lose, thingNamed, thingText } from '../compendium/inventory.ts';
import { addCharacter, rewriteCharacter } from '../compendium/store-character.ts';
import { stepCounter } from '../notes/counters.ts';
import { conditionCalled, removeEffect } from '../rules/effects.ts';
import { reveal } from '../rules/sneaking/hiding.ts';
import { allSummons } from '../rules/summons.ts';
import type { Character } from '../ruleset/character.ts';
import type { Outcome } from '../ruleset/contract.ts';
import type { Command } from '../ruleset/description.ts';
import type { Play } from '../ruleset/play.ts';
import { runWithin } from '../ruleset/ruleset.ts';
import { words } from '../ruleset/words.ts';
import { ONLY, PARTY, type TableObject } from '../state/kinds.ts';
import { enemyCalled } from '../state/packs.ts';
import { FLED } from '../state/schemas/automatic.ts';
import type { Amount } from '../state/schemas/talks.ts';
import type { Consequence, Who } from '../state/schemas/triggers.ts';
import { occupiedScenes } from '../state/split-party.ts';
import { arrive } from '../turns/arrival.ts';
import { endCombat, joinCombat, startCombat } from '../turns/turns.ts';
import { castOf, rectOf, sideMeant } from './cast.ts';
import { storyOf } from './cues.ts';

type Of<Type> = Extract<Consequence, { type: Type }>;
export type TableConsequence = Exclude<Consequence, Of<'talk' | 'close-talk' | 'fire' | 'win' | 'lose'>>;

/** Runs a command of the game's, or of every game, as a part of this one. */
export function runInner(play: Play, { type, ...fields }: Command): Outcome {
  const action = [...play.ruleset.actions, ...commonCommands].find((one) => one.type === type);
  if (!action) throw new Error(`There is no command ${type}.`);
  return runWithin(play, action, fields);
}

/** Takes so many in all, from each in turn. */
export function takeAway(play: Play, from: readonly Character[], { item, count = 1 }: Amount): void {
  let owed = count;
  for (const owner of from) {
    for (const thing of belongingsOf(play, owner)) {
      if (thing.id !== item || owed === 0) continue;
      const some = { ...thing, count: Math.min(owed, thing.count) };
      owed -= some.count;
      lose(play, owner, some);
      play.inSceneOf(owner, () => play.tell(words`${owner} parts with ${thingText(some)}.`, { to: { side: owner } }));
    }
  }
}

function hand(play: Play, one: Character, { item, count = 1 }: Amount): void {
  const thing = thingNamed(play, item, count, one);
  gain(play, one, thing);
  play.tell(words`${one} gains ${thingText(thing)}.`, { to: { side: one }, kind: 'story' });
}

/** Item ids to counts, in a game whose objects have `contents`. */
export function contentsOf({ data }: TableObject<object>): Record<string, number> {
  return (readPath(data, 'contents') ?? {}) as Record<string, number>;
}

function unlock(play: Play, object: string, opener: Character | undefined): void {
  const contents = Object.entries(contentsOf(play.object(object)));
  runInner(play, { type: 'put-object', object, fields: { open: true, contents: opener && null } });
  for (const [item, count] of contents) if (opener) hand(play, opener, { item, count });
}

function enlist(play: Play, characters: readonly Character[]): void {
  for (const one of characters)
    if (play.combat && !one.hasGivenUp && !play.records.get('combatant', one.id)) joinCombat(play, one);
}

function comeIn(play: Play, characters: Character[], at: Cell | undefined): void {
  const moving = characters.filter((one) => at || !play.isHere(one.token) || !one.at);
  arrive(play, moving, play.sceneId, play.scene?.map && (at ?? play.scene.entrance ?? [0, 0]));
  for (const one of characters) play.tell(words`${one} arrives.`);
  // A fight on another floor could never end if they joined it.
  if (play.present().some(({ id }) => play.records.get('combatant', id))) enlist(play, characters);
}

function reinforce(play: Play, { enemy, count = 1, side = 'foes', at, ...given }: Of<'reinforce'>): void {
  const sheet = enemyCalled(play.records, enemy) ?? invalid(`There is no enemy "${enemy}" in the compendium.`);
  const plain = given.name ?? nameOf(enemy, sheet);
  const used = new Set(play.present().map(({ name }) => name));
  const added = Array.from({ length: count }, () => {
    const name = count === 1 && !used.has(plain) ? plain : numberedName(plain, used);
    used.add(name);
    return addCharacter(play, play.newId(), { ...sheet, name, side }, play.sceneId);
  });
  comeIn(play, added, at);
}

function show(play: Play, { note, door, object, place }: Of<'reveal'>, characters: readonly Character[]): void {
  if (note !== undefined) {
    const { revealed, to } = noteAt(play, note);
    if (!revealed || to) revealNote(play, note);
  }
  for (const one of characters) {
    if (one.profile.gmOnly) rewriteCharacter(play, one, { gmOnly: false });
    reveal(play, one, 'C-3');
  }
  if (door !== undefined) runInner(play, { type: 'door', door, secret: false });
  if (object !== undefined)
    runInner(play, { type: 'put-object', object, fields: { gmOnly: false, name: play.object(object).name } });
  if (place && play.scene?.fog)
    runInner(play, { type: 'fog', scene: play.sceneId, change: 'reveal', rect: rectOf(place) });
}

function change(play: Play, one: Character, { sheet, add = [], remove = [], learn = {} }: Of<'change'>): void {
  if (sheet) rewriteCharacter(play, one, sheet);
  for (const name of remove)
    if (one.has(conditionCalled(play, one, name))) runInner(play, { type: 'condition', target: one.id, remove: name });
  for (const name of add) runInner(play, { type: 'condition', target: one.id, add: name });
  for (const [category, ids] of Object.entries(learn)) for (const id of ids) giveEntry(play, one, category, id);
}

/** E-4: their summons come too, or a turncoat's clones would fight on against them. */
function changeSides(play: Play, one: Character, side: string): void {
  if (one.side === side) return;
  const led = allSummons(play).filter((other) => other.profile.summoned?.by === one.id && other.side === one.side);
  // S-10: a guard who kept watch for the party would raise the alarm against it, and walk this patrol in every scene.
  rewriteCharacter(play, one, side === PARTY ? { side, facing: null, patrol: null } : { side });
  play.tell(words`${one} changes sides.`);
  for (const summons of led) changeSides(play, summons, side);
}

/** A bystander is drawn in only `byName`, and not as one of a side. */
function startFight(play: Play, named: readonly Character[] | undefined, byName: boolean): void {
  const fighters = play.present().filter((one) => {
    if (named?.includes(one) && (byName || !one.profile.bystander)) return !one.hasGivenUp;
    return !one.profile.bystander && (!named || one.side === PARTY);
  });
  if (play.combat) enlist(play, fighters);
  else if (fighters.length > 0) startCombat(play, fighters, false);
}

function reward(play: Play, note: string, characters: readonly Character[]): void {
  const { given = [] } = noteAt(play, note);
  // A prize that the dead cannot take would be refused for everybody.
  const targets = characters.flatMap((one) => (one.has('dead') || given.includes(one.id) ? [] : one.id));
  if (targets.length > 0) play.forAllScenes(() => runInner(play, { type: 'give-reward', note, targets }));
}

const TIPS_KEPT = 20;

function showTip(play: Play, text: string): void {
  const story = storyOf(play);
  const others = (story.tips ?? []).filter((tip) => tip.text !== text);
  play.records.put('story', ONLY, { ...story, tips: [...others, { text, scene: play.sceneId }].slice(-TIPS_KEPT) });
  play.tell(`Tip for the players: ${text}`, { kind: 'why', to: 'gm' });
}

/** `them` are those who set it off. `everywhere`: it comes of a trigger that watches every scene where the party is. */
export function actOnTable(play: Play, what: TableConsequence, them: readonly Character[], everywhere: boolean): void {
  const cast = (who: Who, scenes = [play.sceneId]): Character[] => {
    if (who !== 'them') return castOf(play, who, scenes);
    if (them.length > 0) return them.flatMap(({ id }) => play.find(id) ?? []);
    const party = castOf(play, PARTY, scenes);
    return [...party.filter((one) => !play.isBeaten(one)), ...party].slice(0, 1);
  };
  // What a summons earns by itself on another floor would otherwise go to nobody.
  const receivers = (who: Who): Character[] => {
    const here = cast(who);
    return here.length > 0 || (who !== 'them' && who !== PARTY) ? here : cast(who, occupiedScenes(play.records));
  };
  switch (what.type) {
    case 'tell':
      if (what.tip && !what.secret) showTip(play, what.text);
      else play.tell(what.text, what.secret ? { to: 'gm' } : { kind: 'story' });
      break;
    case 'reveal':
      show(play, what, what.who ? cast(what.who) : []);
      break;
    case 'reinforce':
      reinforce(play, what);
      break;
    case 'bring': {
      const coming = cast(what.who);
      for (const one of coming) {
        rewriteCharacter(play, one, { gmOnly: false, bystander: null });
        removeEffect(play, one, FLED, 'silent');
      }
      comeIn(play, coming, what.at);
      break;
    }
    case 'remove':
      for (const { id } of cast(what.who))
        if (play.playerOf(id) === undefined) runInner(play, { type: 'remove-character', target: id });
      break;
    case 'change':
      for (const one of cast(what.who)) change(play, one, what);
      break;
    case 'side':
      for (const one of cast(what.who)) changeSides(play, one, what.side);
      break;
    case 'start-fight':
      startFight(play, what.who ? cast(what.who) : undefined, sideMeant(what.who ?? PARTY) === undefined);
      break;
    case 'end-fight':
      if (play.combat) endCombat(play);
      break;
    case 'step':
      if (noteAt(play, what.note).kind === 'counter')
        stepCounter(play, what.note, noteAt(play, what.note), what.by ?? 1);
      break;
    case 'settle':
      if (!noteAt(play, what.note).outcome) runInner(play, { ...what, type: 'settle-objective' });
      break;
    case 'reward':
      // A side shares a reward with those of it who are on another floor.
      reward(play, what.note, what.who === 'them' ? receivers(what.who) : castOf(play, what.who ?? PARTY));
      break;
    case 'give':
      for (const one of receivers(what.who ?? 'them')) hand(play, one, what);
      break;
    case 'take': {
      // It reaches as far as a `has` cue looked, or a split party could dodge the price.
      const who = what.who ?? PARTY;
      const here = cast(who);
      const others = everywhere && sideMeant(who) !== undefined ? castOf(play, who) : [];
      takeAway(play, [...here, ...others.filter((one) => !here.includes(one))], what);
      break;
    }
    case 'harm':
    case 'heal':
      for (const { id } of cast(what.who ?? 'them'))
        runInner(play, { type: what.type === 'harm' ? 'damage' : 'heal', target: id, amount: what.amount });
      break;
    case 'ruling': {
      const ruling = lookup(play.ruleset.rulings, what.ruling) ?? invalid(`There is no ruling "${what.ruling}".`);
      for (const { id } of cast(what.who ?? 'them')) runInner(play, ruling.command(id, what.by));
      break;
    }
    case 'rest':
      for (const one of cast(what.who ?? PARTY)) restFully(play, one);
      break;
    case 'door':
      runInner(play, { type: 'door', door: what.door, state: what.state ?? 'open' });
      break;
    case 'unlock':
      unlock(play, what.object, receivers('them')[0]);
      break;
    case 'go':
      runInner(play, { type: 'enter-scene', scene: what.scene });
      break;
    default:
      what satisfies never;
  }
}
