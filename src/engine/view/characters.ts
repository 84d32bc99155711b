import { iconFor } from '../base/icon-for.ts';
import { lookup } from '../base/json.ts';
import { describeTraits } from '../effects/describe.ts';
import { termsOf } from '../effects/vocabulary.ts';
import { headingOf } from '../guards/duty.ts';
import { isNight, knows, sees } from '../perception/sees.ts';
import { tokensBetween } from '../perception/sight.ts';
import { healthOf } from '../rules/health.ts';
import type { Character } from '../ruleset/character.ts';
import type { Situation } from '../ruleset/situation.ts';
import { findCondition, influenceOf, isSecretEffect, preventionsOf } from '../ruleset/traits.ts';
import { faceOf, looksOf } from '../state/looks.ts';
import { conductOf } from '../state/schemas/automatic.ts';
import { ELSEWHERE, sceneOfCharacter } from '../state/split-party.ts';
import type { Collection } from './part.ts';
import type { CharacterView } from './types.ts';

/** The conditions that another side can see. */
export function plainConditions(table: Situation, character: Character): string[] {
  return character.conditions.filter((name) => !isSecretEffect(table, character.effect(name) ?? { name }));
}

function actingAmong(table: Situation, character: Character, conditions: string[]): CharacterView['acting'] {
  const acting = conditions.flatMap((id) => {
    const { does, ofTechnique } = character.effect(id) ?? {};
    const name = ofTechnique ? id : (findCondition(table, id)?.name ?? (does && id));
    return name === undefined ? [] : [[id, name]];
  });
  return acting.length > 0 ? Object.fromEntries(acting) : undefined;
}

/** Another side is told what anybody could look up, and not what a technique has added to it. */
function conditionText(table: Situation, character: Character, name: string, known: boolean): string {
  const { conditions } = table.ruleset;
  const effect = character.effect(name) ?? { name };
  const condition = effect.ofTechnique ? undefined : findCondition(table, name);
  if (condition?.gmOnly) return '';
  const { description } = condition ?? {};
  if (description !== undefined && description === lookup(conditions, name)?.text) return description;
  const traits = known ? influenceOf(table, effect).traits : (condition?.traits ?? {});
  const does = describeTraits(traits, termsOf(table.ruleset));
  return [description, ...does].filter(Boolean).join(' ');
}

/** Only from entries that anybody could look up. For the rest, the client goes by the name. */
function conditionIcons(table: Situation, character: Character, conditions: string[]): CharacterView['conditionIcons'] {
  const icons = conditions.flatMap((id) => {
    const condition = character.effect(id)?.ofTechnique ? undefined : findCondition(table, id);
    if (!condition || condition.gmOnly) return [];
    const icon = iconFor('condition', condition.name, condition.traits);
    return icon === iconFor('condition', condition.name) ? [] : [[id, icon]];
  });
  return icons.length > 0 ? Object.fromEntries(icons) : undefined;
}

/** S-5: whether one of the `conditions` that are on show keeps a character from acting. */
function isPlainlyIdle(table: Situation, { effects }: Character, conditions: string[]): boolean {
  return effects.some(
    (one) => conditions.includes(one.name) && preventionsOf(influenceOf(table, one).traits).includes('acting'),
  );
}

/** What anyone who can see a character is shown. */
function outside(table: Situation, character: Character, known: boolean): CharacterView {
  const conditions = known ? character.conditions : plainConditions(table, character);
  const texts = conditions
    .map((name) => [name, conditionText(table, character, name, known)])
    .filter(([, text]) => text);
  const { id, profile, effects } = character;
  const { size, facing, light, lightOut } = character.token;
  const timed = effects.filter((effect) => effect.rounds !== undefined && conditions.includes(effect.name));
  return {
    name: profile.name,
    side: profile.side,
    portrait: profile.portrait,
    face: faceOf(profile),
    at: character.at,
    size,
    facing,
    light,
    lightOut,
    offWatch:
      profile.bystander ||
      profile.blind ||
      isPlainlyIdle(table, character, conditions) ||
      (!known && profile.disguise !== undefined) ||
      undefined,
    health: healthOf(table, character),
    conditions,
    acting: actingAmong(table, character, conditions),
    conditionTexts: texts.length > 0 ? Object.fromEntries(texts) : undefined,
    conditionIcons: conditionIcons(table, character, conditions),
    player: table.playerOf(id),
    open: table.records.get('control', id)?.open,
    roundsLeft: timed.length ? Object.fromEntries(timed.map(({ name, rounds = 0 }) => [name, rounds])) : undefined,
  };
}

/**
 * How much of a character a viewer is shown. The GM counts as everybody's owner. S-8: one who is `watched` is a stranger
 * whose patrol is known. S-12: the distant are in another scene.
 */
export type Acquaintance = 'stranger' | 'watched' | 'ally' | 'owner' | 'distant ally' | 'distant owner';

export function isOwnSide(acquaintance: Acquaintance | undefined): boolean {
  return acquaintance !== undefined && acquaintance !== 'stranger' && acquaintance !== 'watched';
}

export function isDistant(acquaintance: Acquaintance): boolean {
  return acquaintance === 'distant ally' || acquaintance === 'distant owner';
}

/** What one's own side is shown beside the sheet. */
function inside(table: Situation, character: Character): CharacterView {
  const { village, way, gmOnly, bystander, patrol, summoned, disguise } = character.profile;
  const summonedRounds = summoned && table.records.get('lasting', summoned.lasting)?.rounds;
  const { hp, maxHp, oddDiagonal, levelsDue } = character.vitals;
  return Object.assign(
    outside(table, character, true),
    { village, way, hp, maxHp, gmOnly, bystander, patrol, scene: character.token.scene, oddDiagonal },
    { heading: headingOf(character), peeking: character.token.peek, levelsDue },
    conductOf(character.profile),
    summoned && { summoner: summoned.by, summonedRounds },
    disguise && { disguisedAs: disguise.name },
    table.ruleset.derive(table, character),
  );
}

/** E-10: who plays a character would give its disguise away too. */
function asStranger(table: Situation, character: Character): CharacterView {
  const { profile } = character;
  const shown = Object.assign(outside(table, character, false), looksOf(profile));
  return profile.disguise ? Object.assign(shown, { player: undefined, open: undefined }) : shown;
}

/** What is the same for a whole side. A comparison can leave out a sheet that has not changed. */
export function sharedPart(table: Situation, id: string, known: boolean, withSheet = true): CharacterView {
  const character = table.character(id);
  if (!known) return asStranger(table, character);
  const shown = inside(table, character);
  return withSheet ? Object.assign({}, character.sheet, shown) : shown;
}

export function privatePart({ records }: Situation, id: string, acquaintance: Acquaintance): Partial<CharacterView> {
  if (acquaintance === 'stranger') return {};
  if (acquaintance === 'watched') return { patrol: records.get('profile', id)?.patrol };
  const notes = records.get('profile', id)?.notes;
  if (acquaintance === 'owner' || acquaintance === 'distant owner')
    return { notes, standing: records.get('standing', `character:${id}`) };
  // Any player could pick an open character and read them.
  return records.get('control', id)?.open ? { notes } : {};
}

export function characterView(table: Situation, id: string, acquaintance: Acquaintance): CharacterView {
  const shown = Object.assign(sharedPart(table, id, isOwnSide(acquaintance)), privatePart(table, id, acquaintance));
  // A scene's id would give its name away.
  return isDistant(acquaintance) ? Object.assign(shown, { scene: ELSEWHERE, at: undefined }) : shown;
}

/** Characters are most of a view, so only the acquaintance is kept for each, and `portray` makes the rest. */
export const characters: Collection<Acquaintance> = {
  kind: 'profile',
  altered({ kind, id, before, after }) {
    if (kind === 'profile' || kind === 'sheet' || kind === 'vitals' || kind === 'token') return [id];
    if (kind === 'lasting') return (after ?? before)?.summon ? 'all' : [];
    if (kind === 'standing' && id.startsWith('character:')) return [id.slice('character:'.length)];
    return kind === 'combat' && !(before && after) ? 'all' : [];
  },
  visible: ({ records }, viewer, id) => sees(records, viewer, id),
  hiddenByDark: true,
  exposed: ({ records }, { scene }, before, after) =>
    isNight(records, scene) ? records.all('token').keys() : tokensBetween(records, before, after),
  show(table, viewer, id) {
    const { records } = table;
    if (!knows(records, viewer, id)) {
      if (!sees(records, viewer, id)) return undefined;
      const watchedBy = records.get('vitals', id)?.duty?.watchedBy;
      return watchedBy?.some((side) => viewer.sides.includes(side)) ? 'watched' : 'stranger';
    }
    if (viewer.gm) return 'owner';
    const bond = viewer.seat !== undefined && table.playerOf(id) === viewer.seat ? 'owner' : 'ally';
    return sceneOfCharacter(records, id) === viewer.scene ? bond : `distant ${bond}`;
  },
};
