// Questions about who is where and whose they are, answered from a seat's view.

import type { CharacterView, PendingView, View } from '../../engine/view/types.ts';
import { whereIn } from '../../engine/view/where.ts';

/** The GM can act for anyone. */
export function plays({ me, characters }: View, id: string): boolean {
  const character = characters[id];
  return character !== undefined && (me.role === 'gm' || character.player === me.seat);
}

/** Those present come first; for the GM, those whom no player plays. */
export function playedBy(view: View): string[] {
  const present = presentIn(view, view.me.scene);
  /** With no GM, an ally and its summons are only steered. */
  const isAlly = (id: string): boolean =>
    view.solo !== undefined && view.characters[view.characters[id]?.summoner ?? id]?.open === true;
  const own = present.filter((id) => isMine(view, id) && !isAlly(id));
  const able = view.solo || view.me.role === 'gm' ? own.filter((id) => view.characters[id]?.health !== 'out') : [];
  return [...new Set([...able, ...own, ...present, ...Object.keys(view.characters)])].filter((id) => plays(view, id));
}

/** The GM's own are those whom no player plays. */
export function isMine({ characters, me }: View, id: string | undefined): boolean {
  const character = characters[id ?? ''];
  return character !== undefined && (character.player ?? 'gm') === me.seat;
}

export function isMyTurn(view: View): boolean {
  return isMine(view, view.combat?.turn) && !isPlayedByTable(view);
}

/** A summons goes with its summoner. */
export function isAutomatic(view: View, id: string | undefined): boolean {
  const { auto, summoner } = view.characters[id ?? ''] ?? {};
  return auto ?? (summoner !== undefined && isAutomatic(view, summoner));
}

/** With no GM: an ally who is keeping to a hero's heels. */
export function isFollowing({ conditions }: View['characters'][string]): boolean {
  return conditions.includes('following');
}

/** Whether the table is taking the current turn, as far as this seat knows. */
export function isPlayedByTable(view: View): boolean {
  const { turn, run } = view.combat ?? {};
  return run === undefined ? isAutomatic(view, turn) : run !== 'held';
}

/** The characters that a player has picked or made, as opposed to the allies that they may steer. */
export function heroesOf({ characters, me }: View): string[] {
  return Object.entries(characters).flatMap(([id, { player, open, summoner }]) =>
    player === me.seat && !open && !summoner ? id : [],
  );
}

/** Whether this seat invites to the table, saves it and deletes it. */
export function isKeeper({ me, table }: View): boolean {
  return me.seat === (table.solo?.opener ?? 'gm');
}

/** Whether a question waits for this seat. */
export function isAsked({ pending }: View): boolean {
  return Object.values(pending).some(({ mine }) => mine);
}

/** Whoever rolled is still asked to close a poll once they have had their say, but has nothing to decide. */
export function isDeciding(view: View, { mine, question }: PendingView): boolean {
  return mine && (question?.style !== 'poll' || question.subjects.some((id) => isMine(view, id)));
}

/** The sides that still have somebody up in the fight. */
export function sidesStanding({ order, characters }: View): string[] {
  const standing = order.flatMap(({ id }) => characters[id] ?? []).filter(({ health }) => health !== 'out');
  return [...new Set(standing.map(({ side }) => side))].sort();
}

export function presentIn(view: View, scene: string | undefined): string[] {
  return Object.keys(view.characters).filter((id) => whereIn(view, view.characters[id]) === scene);
}

/** Who else is in the scene of any of these. */
export function othersWith(view: View, ids: readonly string[]): string[] {
  const scenes = new Set(ids.map((id) => whereIn(view, view.characters[id])));
  return [...scenes].flatMap((scene) => presentIn(view, scene)).filter((id) => !ids.includes(id));
}

export function hasMap({ scenes }: View, scene: string | undefined): boolean {
  return scenes[scene ?? '']?.map !== undefined;
}

/** On the players' side, as this seat sees it. */
export function isFriend({ me }: View, side: string): boolean {
  return side === 'party' || (me.role !== 'gm' && me.sides.includes(side));
}

export function isGuard({ facing, patrol, player, bystander }: CharacterView): boolean {
  return player === undefined && !bystander && (facing !== undefined || Boolean(patrol?.length));
}

export function alertnessOf({ conditions }: CharacterView): 'calm' | 'suspicious' | 'alerted' {
  return (['alerted', 'suspicious'] as const).find((state) => conditions.includes(state)) ?? 'calm';
}

const FOES = '#93301f';
const OTHER_SIDES = ['#6b3f78', '#7c5a14', '#34615c'];

/** The colour of a side that is not one's own, on the map and in the lists alike. */
export function colourOfSide(side: string): string {
  const sum = [...side].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return /^(foe|enem)/.test(side) ? FOES : (OTHER_SIDES[sum % OTHER_SIDES.length] ?? FOES);
}
