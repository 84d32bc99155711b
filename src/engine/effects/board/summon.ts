// E-4: characters that a technique adds.

import type { Cell } from '../../../board/index.ts';
import type { Fields } from '../../base/json.ts';
import { LIMITS } from '../../base/limits.ts';
import { numberedName } from '../../base/names.ts';
import { refuse } from '../../base/refusal.ts';
import { addCharacter, addTwin, removeCharacter } from '../../compendium/store-character.ts';
import { seesCell } from '../../perception/sees.ts';
import { sideViewer } from '../../perception/viewer.ts';
import { freePlacesNear } from '../../rules/room.ts';
import { takeLooks } from '../../rules/sneaking/disguise.ts';
import { bodyOf, cellOf, requireRangeTo } from '../../rules/space.ts';
import { allSummons, lineageOf, rankSummons } from '../../rules/summons.ts';
import type { Character } from '../../ruleset/character.ts';
import type { Play } from '../../ruleset/play.ts';
import type { Situation } from '../../ruleset/situation.ts';
import { words } from '../../ruleset/words.ts';
import { looksOf } from '../../state/looks.ts';
import type { Source } from '../use.ts';
import { aimInput, type BoardEffect } from './board-effect.ts';
import { emptyCopy, ownSheetOf, requireSoundSheet, sizeOf, summonedSheet } from './summoned-sheet.ts';

const rule = 'E-4';

function summonsUnder(table: Situation, lasting: string): Character[] {
  return allSummons(table).filter(({ profile }) => profile.summoned?.lasting === lasting);
}

/** Those whom using the technique again would replace. */
function earlierOnes(table: Situation, { user, id }: Source): Character[] {
  return allSummons(table).filter(({ profile: { summoned } }) => {
    const lasting = summoned && table.records.get('lasting', summoned.lasting);
    return summoned?.by === user.id && (!lasting || lasting.technique === id);
  });
}

function hasEnded({ records }: Situation, { profile: { summoned } }: Character): boolean {
  return summoned !== undefined && !records.get('lasting', summoned.lasting);
}

function rootOf({ id, profile }: Character): string {
  return profile.summoned?.root ?? id;
}

function whyNot(table: Situation, source: Source): string | undefined {
  const { user, technique } = source;
  if (user.profile.summoned?.copy) return `${user.name} is a copy, and cannot summon.`;
  if (lineageOf(table.records, user.id).length > LIMITS.summonsDeep) {
    return `${user.name} was summoned by a summons, and cannot summon.`;
  }
  const held = allSummons(table).filter((one) => rootOf(one) === rootOf(user)).length;
  const total = held - earlierOnes(table, source).length + (technique.summon?.count ?? 1);
  if (total > LIMITS.summonsAtOnce)
    return `One character has at most ${LIMITS.summonsAtOnce} summons, theirs included.`;
  return undefined;
}

/** A place for each that there is room for. With no map, all come, and have none. */
function placesFor(table: Situation, { user, technique }: Source, size: number, aim?: Cell): (Cell | undefined)[] {
  const sizes = Array.from({ length: technique.summon?.count ?? 1 }, () => size);
  const point = aim ?? cellOf(table, user);
  if (!point) return sizes.map(() => undefined);
  return freePlacesNear(table.records, table.sceneId, point, sizes, user.side).filter((at) => at !== undefined);
}

/** Takes them off the map now. They leave the table only after the command, since a rule may still be using them. */
function stepOff(summons: readonly Character[]): void {
  for (const one of summons) one.setPlace(one.token.scene);
}

/** Their own side tells them apart by number, and a copy's count starts after its summoner. */
function freeName(table: Situation, user: Character, name: string, numbered: boolean): string {
  const staying = table.alliesOf(user).filter((one) => !hasEnded(table, one));
  const taken = new Set(staying.filter(({ profile }) => !profile.gmOnly).map(({ profile }) => profile.name));
  if (!numbered && !taken.has(name)) return name;
  return numberedName(name, taken, taken.has(name) ? 2 : 1);
}

function nextName(table: Situation, { user, name, technique }: Source, sheet: Fields): string {
  return freeName(table, user, `${sheet.name ?? name}`, (technique.summon?.count ?? 1) > 1);
}

function bringIn(play: Play, source: Source, sheet: Fields, at: Cell | undefined, lasting: string): Character {
  const { user, technique } = source;
  const { copy } = technique.summon ?? {};
  const isAlike = copy && sheet.name === user.profile.name;
  const id = play.newId();
  const scene = user.token.scene ?? (at && play.sceneId);
  const summons = addCharacter(
    play,
    id,
    { ...sheet, name: nextName(play, source, sheet), at },
    scene,
    ownSheetOf(play, source, sheet),
  );
  const passesFor = isAlike ? user.profile.name : undefined;
  play.records.update('profile', id, { summoned: { by: user.id, root: rootOf(user), lasting, copy, passesFor } });
  if (copy) emptyCopy(play, summons);
  if (isAlike && user.profile.disguise) takeLooks(play, summons, looksOf(user.profile));
  return summons;
}

export const summon: BoardEffect = {
  field: 'summon',
  inputs: (table, source) => [{ ...aimInput(table, source), optional: true }],
  check(play, source, { aim }) {
    const { user, technique } = source;
    const hindrance = whyNot(play, source);
    if (hindrance) refuse(rule, hindrance);
    requireSoundSheet(play, source);
    if (!aim) return;
    requireRangeTo(play, user, aim, technique.range, rule);
    const inSight = seesCell(play.records, sideViewer(user.side, play.sceneId), aim);
    play.require(inSight || user.profile.gmOnly, rule, `${user.name} cannot see that place.`);
  },
  apply(play, source, { aim, reacting }, id) {
    const { user } = source;
    const hindrance = whyNot(play, source);
    if (hindrance) play.tell(hindrance, { rule, to: { side: user } });
    if (hindrance || id === undefined) return { summon: {} };
    requireSoundSheet(play, source);
    const sheet = summonedSheet(play, source);
    const places = placesFor(play, source, sizeOf(sheet), aim);
    if (places.length === 0 && !reacting) refuse(rule, `There is no room for what ${source.name} summons.`);
    const arrived: Character[] = [];
    for (const at of places) {
      const [first] = arrived;
      const summons = first
        ? addTwin(play, first, play.newId(), nextName(play, source, sheet), { ...first.token, at })
        : bringIn(play, source, sheet, at, id);
      arrived.push(summons);
      if (summons.isOut && !reacting)
        refuse(rule, `With ${summons.hp} ${play.ruleset.terms.hp}, a summons would be out at once.`);
      play.tell(words`${summons} appears.`, { rule });
      if (at) play.stage({ kind: 'puff', who: summons, to: [{ who: summons, body: { at, size: summons.size } }] });
    }
    if (places.length < (source.technique.summon?.count ?? 1)) {
      play.tell('There is no room for more.', { rule, to: { side: user } });
    }
    rankSummons(play, user);
    for (const one of arrived) if (one.at) play.ruleset.hooks.appeared?.(play, one, one.at);
    return { summon: {} };
  },
  stands: (table, _lasting, id) => summonsUnder(table, id).length > 0,
  end: (play, _lasting, id) => stepOff(summonsUnder(play, id)),
  sketch(play, source, { aim }) {
    stepOff(earlierOnes(play, source));
    requireSoundSheet(play, source);
    const size = sizeOf(summonedSheet(play, source));
    return { arrivals: placesFor(play, source, size, aim).flatMap((at) => (at ? { at, size } : [])) };
  },
};

/** Takes from the table those that are out, and those whose technique has ended. */
export function clearSpentSummons(play: Play): void {
  for (const summons of allSummons(play)) {
    const isOut = summons.isOut || (summons.hp <= 0 && play.isBeaten(summons));
    if (!isOut && !hasEnded(play, summons)) continue;
    play.tell(words`${summons} vanishes.`, { rule });
    if (!play.quiet) play.stage({ kind: 'puff', who: summons, from: bodyOf(play, summons) });
    if (play.records.get('combatant', summons.id)) play.ruleset.hooks.leaveCombat?.(play, summons);
    removeCharacter(play, summons.id);
  }
}
