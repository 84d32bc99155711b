// What a GM would do between scenes and at the end of a mission, and the checkpoint that a lost scene goes back to.

import { isFields } from '../base/json.ts';
import { inOrder } from '../base/order.ts';
import { missionNumber } from '../campaign/chapters.ts';
import type { Play } from '../ruleset/play.ts';
import type { Situation } from '../ruleset/situation.ts';
import { isNewcomer, keepRecord } from '../state/checkpoint.ts';
import { KINDS, type Kind, ONLY, type StoredRecord } from '../state/kinds.ts';
import { migrateRecord } from '../state/migrations.ts';
import type { Records } from '../state/records.ts';
import { FOLLOWING } from '../state/schemas/solo.ts';
import { actOnTable } from '../story/consequences.ts';
import { storyOf } from '../story/cues.ts';
import { arrive } from '../turns/arrival.ts';
import { noteSolo, partyOf, soloOf } from './party.ts';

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

/** A scene that is lost on arrival goes back to the one before, but never to the last mission, whose maps are gone. */
export function isCheckpointDue(before: Records, play: Play): boolean {
  return play.sceneEnded && (!storyOf(play).ending || missionNumber(before) !== missionNumber(play.records));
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
  // The first scene is kept before anybody is picked, while they all follow.
  for (const one of partyOf(table).filter(({ profile }) => !profile.auto))
    one.setVitals({ effects: one.effects.filter(({ name }) => name !== FOLLOWING) });
  const { scene } = table.settings;
  arrive(table, newcomers, scene, records.get('scene', scene ?? '')?.entrance);
  noteSolo(table, { feats: { ...soloOf(table).feats, retries: retries + 1 } });
}

export function restParty(play: Play): void {
  actOnTable(play, { type: 'rest' }, []);
}

function mentions(written: unknown, note: string): boolean {
  if (Array.isArray(written)) return written.some((one) => mentions(one, note));
  return isFields(written) && (written.note === note || Object.values(written).some((one) => mentions(one, note)));
}

/** A reward that a trigger or a talk names is theirs to give or withhold. */
export function giveLeftoverRewards(play: Play): void {
  const story = [...play.records.all('trigger').values(), ...play.records.all('talk').values()];
  for (const [note, { kind }] of inOrder(play.records.all('note')))
    if (kind === 'reward' && !mentions(story, note)) actOnTable(play, { type: 'reward', note }, []);
}

/** Whether the table has secrets that no seat may read. A lost mission still has, since it can be tried again. */
export function holdsSecrets(table: Situation): boolean {
  return table.settings.solo !== undefined && storyOf(table).ending?.outcome !== 'won';
}
