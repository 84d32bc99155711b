// What a GM would do between scenes and at the end of a mission, and the checkpoint that a lost scene goes back to.

import { isFields } from '../base/json.ts';
import { inOrder } from '../base/order.ts';
import { missionNumber } from '../campaign/chapters.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { isNewcomer, keepRecord } from '../state/checkpoint.ts';
import { KINDS, type Kind, ONLY, PARTY, type StoredRecord } from '../state/kinds.ts';
import { migrateRecord } from '../state/migrations.ts';
import type { Records } from '../state/records.ts';
import { FOLLOWING } from '../state/schemas/solo.ts';
import type { Consequence } from '../state/schemas/triggers.ts';
import { storyOf } from '../story/cues.ts';
import { carryOut } from '../story/telling.ts';
import { arriveLate } from '../turns/arrival.ts';
import { hasBegun, makeAlly, noteSolo, partyOf, soloOf } from './party.ts';

/** Who sits where, the journal, and what no command of a player's or trigger changes. */
const UNSAVED: readonly string[] = [
  ...['settings', 'houseRules', 'history', 'seat', 'formerSides', 'standing', 'control', 'checkpoint'],
  ...['pack', 'scene', 'wall', 'feature', 'exit', 'page', 'chapter'],
];
const SAVED = (Object.keys(KINDS) as Kind[]).filter((kind) => !UNSAVED.includes(kind));
/** These are only cleared: they belong to the attempt. */
const PASSING: readonly Kind[] = ['pending', 'following'];
/** What stays of a character who has joined since. */
const BROUGHT: readonly Kind[] = ['profile', 'sheet', 'vitals', 'token'];

/** These only bring a player to the table. */
const SITTING_DOWN: readonly string[] = ['pick', 'add-character'];

/**
 * A scene that is lost on arrival goes back to the one before, but never to the last mission, whose maps are gone.
 * The first scene's triggers wait for the first player, so it is kept again once they have opened it.
 */
export function isCheckpointDue(before: Records, play: Play, type: string): boolean {
  if (missionNumber(before) !== missionNumber(play.records)) return true;
  return !storyOf(play).ending && (play.sceneEnded || (SITTING_DOWN.includes(type) && !hasBegun(before)));
}

export function keepCheckpoint({ records }: Situation): void {
  for (const id of [...records.all('checkpoint').keys()]) records.remove('checkpoint', id);
  for (const kind of ['settings' as const, ...SAVED.filter((one) => !PASSING.includes(one))])
    for (const id of records.all(kind).keys()) keepRecord(records, kind, id);
}

/** Puts the scene back as it began. Whoever plays whom stays, and so do names, faces, notes and new characters. */
export function returnToCheckpoint(table: Situation): void {
  const { records, ruleset } = table;
  const { retries } = soloOf(table).feats;
  // The story may have put one of them on another side.
  const played = table.everyone().filter(({ id, profile }) => !profile.summoned && table.playerOf(id) !== undefined);
  const profiles = played.map(({ id, profile }) => [id, profile] as const);
  const newcomers = played.filter(({ id }) => isNewcomer(records, id));
  const stays = (kind: Kind, id: string): boolean => BROUGHT.includes(kind) && newcomers.some((one) => one.id === id);
  for (const kind of SAVED)
    for (const id of [...records.all(kind).keys()]) if (!stays(kind, id)) records.remove(kind, id);
  for (const saved of records.all('checkpoint').values()) {
    const { kind, id, value } = migrateRecord(saved as StoredRecord, ruleset);
    if (kind === 'settings') records.update('settings', ONLY, { scene: value?.scene });
    else if (SAVED.includes(kind)) records.put(kind, id, value);
  }
  if (storyOf(table).ending) records.update('story', ONLY, { ending: undefined });
  for (const [id, { auto, name, face, portrait, village, way, notes }] of profiles)
    records.update('profile', id, { auto, name, face, portrait, village, way, notes });
  // One whose player left while the story had them on another side was not made an ally then.
  const opener = table.settings.solo?.opener;
  for (const { id, side } of table.everyone()) {
    const seat = records.get('control', id)?.seat;
    if (opener && side === PARTY && seat !== undefined && !records.get('seat', seat)) makeAlly(table, id, opener);
  }
  // One who has been picked since was following when the scene was kept.
  for (const one of partyOf(table).filter(({ profile }) => !profile.auto))
    one.setVitals({ effects: one.effects.filter(({ name }) => name !== FOLLOWING) });
  arriveLate(table, newcomers, table.settings.scene);
  noteSolo(table, { feats: { ...soloOf(table).feats, retries: retries + 1 } });
}

/** The types of the cues and consequences that name a note. */
function usesOf(written: unknown, note: string): unknown[] {
  if (Array.isArray(written)) return written.flatMap((one) => usesOf(one, note));
  if (!isFields(written)) return [];
  return written.note === note ? [written.type] : usesOf(Object.values(written), note);
}

/** A reward that the story hands out, or could have revealed and has not, is its own to withhold. */
export function giveLeftoverRewards(play: Play): void {
  const story = [...play.records.all('trigger').values(), ...play.records.all('talk').values()];
  const rewards = inOrder(play.records.all('note')).flatMap(([note, { kind, revealed, prize }]): Consequence[] => {
    const uses = usesOf(story, note);
    const isPromised = revealed && prize !== undefined && !uses.includes('reward');
    return kind === 'reward' && (uses.length === 0 || isPromised) ? [{ type: 'reward', note }] : [];
  });
  carryOut(play, rewards, []);
}

/** Whether the table has secrets that no seat may read. A lost mission still has, since it can be tried again. */
export function holdsSecrets(table: Situation): boolean {
  return table.settings.solo !== undefined && storyOf(table).ending?.outcome !== 'won';
}
